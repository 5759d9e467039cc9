import type { WordStat } from '@reverse-hangman/shared/contracts/stats';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Bars, type Bar } from '../../ui/charts/bars';
import { asNumber, asPercent } from '../../ui/charts/figures';
import { Chart, wordingFor, type Drawn, type GameScope } from './chart';

const limit = 10;

/** One lucky round makes no hard word. A single player seldom repeats one, though. */
const fairTrial = { everybody: 3, onePlayer: 1 };

export function WordsCharts({ kind, query, empty }: GameScope): ReactNode {
  const { t } = useTranslation();
  const minCount = query.player ? fairTrial.onePlayer : fairTrial.everybody;
  const wording = wordingFor(kind);
  // A word of Ghost has no guesser, and so no score.
  const isScored = kind !== 'ghost';
  const columns = ['word', 'chosen', ...(isScored ? (['points'] as const) : [])] as const;
  const scoreOf = (averagePoints: number): string | number =>
    kind === 'hangman' ? asPercent(t, averagePoints) : averagePoints;

  const drawing =
    (barOf: (stat: WordStat) => Omit<Bar, 'label'>) =>
    (items: WordStat[]): Drawn => ({
      picture: <Bars bars={items.map((stat) => ({ label: stat.word, ...barOf(stat) }))} />,
      head: columns.map((name) => t(`statistics.words.${name}`, wording)),
      rows: items.map(({ word, count, averagePoints }) =>
        [word, count, scoreOf(averagePoints)].slice(0, columns.length),
      ),
    });

  return (
    <>
      <Chart
        title={t('statistics.words.count', wording)}
        note={t('statistics.words.countNote', wording)}
        stat="/stats/words"
        query={{ ...query, limit }}
        empty={empty}
        seat={1}
        draw={drawing(({ count }) => ({ value: count, figure: asNumber(t, count) }))}
      />
      {isScored && (
        <Chart
          title={t('statistics.words.hardest')}
          note={t('statistics.words.hardestNote', { ...wording, count: minCount })}
          stat="/stats/words"
          query={{ ...query, sort: 'hardest', minCount, limit }}
          empty={minCount > 1 ? t('statistics.words.tooFew', { count: minCount }) : empty}
          seat={0}
          draw={drawing(({ count, averagePoints }) => ({
            value: averagePoints,
            figure: (kind === 'hangman' ? asPercent : asNumber)(t, averagePoints),
            aside: t('statistics.words.times', { count }),
          }))}
        />
      )}
    </>
  );
}
