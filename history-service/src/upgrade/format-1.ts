// What the first release recorded differently. Its games are in old databases, backups and outboxes.
import type { GameRecord, RoundFacts } from '@reverse-hangman/shared/contracts/history';
import { leastSolveMs } from '@reverse-hangman/shared/games/hashi/terms';
import { goalFor, livesFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { alphabetOfMatch, languages } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct, fold } from '@reverse-hangman/shared/letters/fold';

/**
 * Whether a round's last guess both took the last life and reached the goal. An uploaded list's
 * language is not kept, so there any that fits is taken.
 */
function wasTied({ word, guesses, outcome }: RoundFacts, dictionary: string | null): boolean {
  if (!['sweep', 'hanged'].includes(outcome) || !guesses.at(-1)?.hit) return false;
  const hits = guesses.filter(({ hit }) => hit).length;
  const named = languages.filter((language) => dictionary?.split('-')[0] === language);
  const candidates = (named.length > 0 ? named : languages).map((language) =>
    alphabetOfMatch({ language }),
  );
  const alphabet = candidates.find(
    (one) => guesses.every(({ letter }) => one.letters.includes(letter)) && fold(word, one),
  );
  if (!alphabet) return false;
  const distinct = countDistinct(fold(word, alphabet)?.letters ?? []);
  const isAtGoal = alphabet.letters.length - guesses.length < goalFor(distinct);
  return hits === livesFor(distinct) && (outcome === 'sweep' || isAtGoal);
}

/**
 * Format 1 kept any time, even one from a clock that was set back, and did not say which rounds a
 * tiebreak settled. A newer record comes back as it is.
 */
export function upToDate<Record extends Omit<GameRecord, 'replay'>>(record: Record): Record {
  const { summary, dictionary, rounds, solves = [], tooFast } = record;
  const credible = solves.filter((solve) => solve.timeMs >= leastSolveMs(solve));
  const board = summary.board && {
    ...summary.board,
    racers: summary.board.racers.map((racer) =>
      Number(racer.timeMs) < 0 ? { ...racer, timeMs: null } : racer,
    ),
  };
  return {
    ...record,
    summary: { ...summary, board },
    rounds: rounds.map((round) => ({
      ...round,
      points: board ? Math.max(round.points, 0) : round.points,
      tiebreak:
        round.tiebreak ?? (summary.kind === 'reverse-hangman' && wasTied(round, dictionary)),
    })),
    solves: credible,
    tooFast: credible.length < solves.length || tooFast,
  };
}
