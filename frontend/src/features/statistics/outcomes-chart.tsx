import type { OutcomeStat } from '@reverse-hangman/shared/contracts/stats';
import { ghostEndings } from '@reverse-hangman/shared/games/ghost/terms';
import { hangmanOutcomes } from '@reverse-hangman/shared/games/hangman/terms';
import { outcomes, pointsFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { WordGame } from '@reverse-hangman/shared/games/word-games';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Bars } from '../../ui/charts/bars';
import { asPercent, totalOf } from '../../ui/charts/figures';
import { roundsEnding } from '../../play/stats/habits';
import type { RecordKind } from '../../play/stats/kinds';
import { Chart, wordingFor, type Drawn, type GameScope } from './chart';

const bestFirst = outcomes.toReversed().toSorted((one, other) => pointsFor[other] - pointsFor[one]);

const boardEndings = ['solved', 'solved-with-hints', 'unfinished', 'resigned'] as const;

interface Ending {
  outcome: string;
  label: string;
  aside?: string;
}

const endingsIn: Partial<Record<RecordKind, (t: TFunction) => Ending[]>> = {
  'reverse-hangman': (t) =>
    bestFirst.map((outcome) => ({
      outcome,
      label: t(`outcomes.${outcome}`),
      aside: t('statistics.outcomes.worth', { points: pointsFor[outcome] }),
    })),
  hangman: (t) =>
    hangmanOutcomes.map((outcome) => ({ outcome, label: t(`hangman.outcomes.${outcome}`) })),
  // A round that a resignation cuts short is not counted.
  ghost: (t) =>
    ghostEndings
      .filter((outcome) => outcome !== 'resignation')
      .map((outcome) => ({ outcome, label: t(`ghost.endings.${outcome}`) })),
  hashi: (t) =>
    boardEndings.map((outcome) => ({ outcome, label: t(`statistics.outcomes.hashi.${outcome}`) })),
};

export function OutcomesChart({ kind, ...scope }: GameScope<WordGame | 'hashi'>): ReactNode {
  const { t } = useTranslation();
  const wording = kind === 'hashi' ? { context: kind } : wordingFor(kind);
  const counted = t(kind === 'hashi' ? 'statistics.outcomes.boards' : 'statistics.rounds');

  function draw(items: OutcomeStat[]): Drawn {
    const endings =
      endingsIn[kind]?.(t) ??
      items.map(({ outcome }): Ending => ({
        outcome,
        label: t(`${kind}.outcomes.${outcome}`, outcome),
      }));
    const bars = endings.map(({ outcome, ...named }) => {
      const value = roundsEnding(items, [outcome]);
      return {
        ...named,
        value,
        figure: asPercent(t, value / totalOf(items)),
      };
    });
    return {
      picture: <Bars bars={bars} />,
      head: [t('statistics.outcomes.outcome'), counted, t('statistics.share')],
      rows: bars.map(({ label, value, figure }) => [label, value, figure]),
    };
  }

  return (
    <Chart
      {...scope}
      title={t('statistics.outcomes.title', wording)}
      note={t('statistics.outcomes.note', wording)}
      stat="/stats/outcomes"
      seat={1}
      draw={draw}
    />
  );
}
