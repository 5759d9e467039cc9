// What games add to the statistics. Only what people did counts: the computer's id is null.
import type { GameSummary, RoundFacts } from '@reverse-hangman/shared/contracts/history';
import type { StoredGame } from '../games/stored-game';
import { wasTied } from './tiebreaks';
import { addCount, type Count } from './counts';
import type { Term } from './terms';

function resultFor({ opponent, seats, result }: GameSummary, playerId: string): Term | null {
  if (opponent === 'local' || opponent === 'none' || result.reason === 'called-off') return null;
  if (result.winners.length === 0) return 'record:draws';
  const won = result.winners.some((seat) => seats[seat]?.players.some(({ id }) => id === playerId));
  return won ? 'record:wins' : 'record:losses';
}

/** In place of points a round of Hashi has minutes, which are nothing to add to a record. */
const roundsOf = (games: StoredGame[]): RoundFacts[] =>
  games.flatMap(({ summary, rounds, dictionary }) => {
    if (summary.kind === 'hashi') return rounds.map((round) => ({ ...round, points: 0 }));
    if (summary.kind !== 'reverse-hangman') return rounds;
    return rounds.map((round) => ({
      ...round,
      tiebreak: round.tiebreak ?? wasTied(round, dictionary),
    }));
  });

/** All but the words: of one player, or else of everybody. */
export function countPlay(games: StoredGame[], player?: string): Map<Term, Count> {
  const counts = new Map<Term, Count>();
  const add = (term: Term, sum = 0): void => addCount(counts, term, { count: 1, sum });
  const isCounted = (id: string | null): boolean => (player ? id === player : id !== null);

  for (const { summary } of games) {
    add('record:games');
    const result = player && resultFor(summary, player);
    if (result) add(result);
  }

  for (const { wordmasterId, guesserId, guesses, outcome, points, tiebreak } of roundsOf(games)) {
    for (const { letter, hit, playerId } of guesses) {
      if (isCounted(playerId)) add(`letter:${letter}`, Number(hit));
    }
    if (isCounted(wordmasterId)) add('record:chosen', points);
    if (!isCounted(guesserId)) continue;
    add('record:guessed', points);
    add(`outcome:${outcome}`, Number(tiebreak ?? false));
    if (guesses[0]) add(`first-letter:${guesses[0].letter}`);
  }
  return counts;
}

/** The words that go into the public lists. */
export function countWords(games: StoredGame[]): Map<Term, Count> {
  const counts = new Map<Term, Count>();
  for (const { word, listable, wordmasterId, points } of roundsOf(games)) {
    if (listable && wordmasterId !== null)
      addCount(counts, `word:${word}`, { count: 1, sum: points });
  }
  return counts;
}
