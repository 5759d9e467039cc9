import type { ResultCount } from '@reverse-hangman/shared/contracts/daily';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { hasTrait } from '@reverse-hangman/shared/games/traits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { resultText } from '../../play/seats';
import { DailyResult } from './daily-result';
import { ResultsChart, type ResultRow } from './results-chart';

/** The result of a daily challenge whose game has no page of its own for that. */
export function PlainResult({ game, date }: { game: Game; date: string }): ReactNode {
  const { t } = useTranslation();
  const { kind, result } = game;
  if (!hasTrait(kind, 'daily') || !result) return null;
  const text = resultText(t, game, result);
  const rowOf = ({ points, count }: ResultCount): ResultRow => ({
    label: t('match.points', { count: points }),
    count,
    yours: false,
  });
  return (
    <DailyResult
      kind={kind}
      game={game}
      date={date}
      boast={result.reason === 'resignation' ? null : [text]}
      chart={(results) => <ResultsChart rows={results.map(rowOf)} />}
    >
      <p>{text}</p>
    </DailyResult>
  );
}
