import type { ResultCount } from '@reverse-hangman/shared/contracts/daily';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import {
  outcomes,
  pointsFor,
  type Outcome,
} from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { about } from '../../play/seats';
import { DailyResult } from './daily-result';
import { ResultsChart, type ResultRow } from './results-chart';
import { wordBoast } from './share-text';

const guesser = 1;
const bestFirst = outcomes.toReversed().sort((one, other) => pointsFor[other] - pointsFor[one]);

interface WordResultProps {
  game: Game;
  date: string;
  /** Null for a try that was given up. */
  outcome: Outcome | null;
  /** How the round ended, as its own game draws that. */
  children: ReactNode;
}

export function WordResult({ game, date, outcome, children }: WordResultProps): ReactNode {
  const { t } = useTranslation();
  const subject = about(t, game, guesser);
  const pointsOf = (one: Outcome): string => t('match.points', { count: pointsFor[one] });
  const rowsOf = (results: ResultCount[]): ResultRow[] =>
    bestFirst.map((one) => ({
      label: t(`outcomes.${one}`),
      note: pointsOf(one),
      count: results.find((result) => result.outcome === one)?.count ?? 0,
      yours: one === outcome,
    }));

  return (
    <DailyResult
      kind="reverse-hangman"
      game={game}
      date={date}
      boast={outcome && wordBoast(t, outcome)}
      chart={(results) => <ResultsChart rows={rowsOf(results)} />}
    >
      {children}
      <p>
        {outcome
          ? t('prompt.scored', { ...subject, points: pointsOf(outcome) })
          : t('daily.gaveUp', subject)}
      </p>
    </DailyResult>
  );
}
