import type { WordStat } from '@reverse-hangman/shared/contracts/stats';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Bars, type Bar } from '../../charts/bars';
import { asNumber } from '../../charts/figures';
import { Chart, type Drawn, type Scope } from './chart';

const limit = 10;

/** One lucky round makes no hard word. A single player seldom repeats one, though. */
const fairTrial = { everybody: 3, onePlayer: 1 };

export function WordsCharts({ query, empty }: Scope): ReactNode {
  const { t } = useTranslation();
  const minCount = query.player ? fairTrial.onePlayer : fairTrial.everybody;

  const drawing =
    (barOf: (stat: WordStat) => Omit<Bar, 'label'>) =>
    (items: WordStat[]): Drawn => ({
      picture: <Bars bars={items.map((stat) => ({ label: stat.word, ...barOf(stat) }))} />,
      head: (['word', 'chosen', 'points'] as const).map((name) => t(`statistics.words.${name}`)),
      rows: items.map(({ word, count, averagePoints }) => [word, count, averagePoints]),
    });

  return (
    <>
      <Chart
        title={t('statistics.words.count')}
        note={t('statistics.words.countNote')}
        stat="wordStats"
        query={{ ...query, limit }}
        empty={empty}
        seat={1}
        draw={drawing(({ count }) => ({ value: count, figure: asNumber(t, count) }))}
      />
      <Chart
        title={t('statistics.words.hardest')}
        note={t('statistics.words.hardestNote', { count: minCount })}
        stat="wordStats"
        query={{ ...query, sort: 'hardest', minCount, limit }}
        empty={minCount > 1 ? t('statistics.words.tooFew', { count: minCount }) : empty}
        seat={0}
        draw={drawing(({ count, averagePoints }) => ({
          value: averagePoints,
          figure: asNumber(t, averagePoints),
          aside: t('statistics.words.times', { count }),
        }))}
      />
    </>
  );
}
