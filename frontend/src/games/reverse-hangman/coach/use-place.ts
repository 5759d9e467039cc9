import type { Analysis, RoundReview } from '@reverse-hangman/shared/contracts/analysis';
import { useSearchParams } from 'react-router';
import { momentsOf, stepsOf, type Step } from './steps';

interface Place {
  round: RoundReview | undefined;
  step: Step | undefined;
  go: (round: number, stepId?: string) => void;
}

/**
 * The round and the move that the URL names. Failing that, the reader's first round as guesser,
 * and its weightiest move.
 */
export function usePlace({ rounds }: Analysis, yourSeats: number[]): Place {
  const [query, setQuery] = useSearchParams();
  const round =
    rounds.find((one) => String(one.round) === query.get('round')) ??
    rounds.find(({ guesser }) => yourSeats.includes(guesser)) ??
    rounds[0];
  const steps = round ? stepsOf(round) : [];

  return {
    round,
    step: steps.find(({ id }) => id === query.get('guess')) ?? momentsOf(steps)[0] ?? steps[0],
    go: (number, guess) =>
      setQuery({ round: String(number), ...(guess && { guess }) }, { replace: true }),
  };
}
