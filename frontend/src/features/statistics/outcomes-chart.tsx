import type { OutcomeStat } from '@reverse-hangman/shared/contracts/stats';
import { outcomes, pointsFor } from '@reverse-hangman/shared/games/reverse-hangman';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Bars } from '../../charts/bars';
import { asPercent, totalOf } from '../../charts/figures';
import { roundsEnding } from '../../stats/habits';
import { Chart, type Drawn, type Scope } from './chart';

const bestFirst = outcomes.toReversed().toSorted((one, other) => pointsFor[other] - pointsFor[one]);

export function OutcomesChart(scope: Scope): ReactNode {
  const { t } = useTranslation();

  function draw(items: OutcomeStat[]): Drawn {
    const bars = bestFirst.map((outcome) => {
      const value = roundsEnding(items, [outcome]);
      return {
        label: t(`outcomes.${outcome}`),
        value,
        figure: asPercent(t, value / totalOf(items)),
        aside: t('statistics.outcomes.worth', { points: pointsFor[outcome] }),
      };
    });
    return {
      picture: <Bars bars={bars} />,
      head: [t('statistics.outcomes.outcome'), t('statistics.rounds'), t('statistics.share')],
      rows: bars.map(({ label, value, figure }) => [label, value, figure]),
    };
  }

  return (
    <Chart
      {...scope}
      title={t('statistics.outcomes.title')}
      note={t('statistics.outcomes.note')}
      stat="outcomeStats"
      seat={1}
      draw={draw}
    />
  );
}
