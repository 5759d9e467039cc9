// A seeded year of games. Ten times the games means ten times the players, each as busy as before.
import { pack } from '@reverse-hangman/shared/node/packing';
import type {
  GameRecord,
  RecordedMove,
  RoundFacts,
  SolveFacts,
} from '@reverse-hangman/shared/contracts/history';
import { difficulties } from '@reverse-hangman/shared/games/hashi/terms';
import { levels } from '@reverse-hangman/shared/games/levels';
import { outcomes, pointsFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { pick, randomHex, seededRandom, type Random } from '../../game-service/src/games/random';
import { lexiconEntries } from '../built-lexicon';

export const year = { start: Date.parse('2025-01-01'), ms: 365 * 86_400_000 };

/** The most chosen first. */
export const words = [
  ...new Set(
    lexiconEntries
      .filter(({ letters, rarity }) => rarity <= 2 && letters.length >= 4)
      .sort((a, b) => a.rarity - b.rarity)
      .map(({ letters }) => letters),
  ),
];

/** Zipf's law: the nth word is chosen about 1/n as often as the first. */
const someWord = (random: Random): string =>
  words[Math.floor((words.length + 1) ** random()) - 1] ?? '';

/** Every id ends in the tag of its copy of the year. */
export const tagOf = (copy: number): string => `-c${String(copy).padStart(3, '0')}`;

const idFrom = (random: Random): string => randomHex(15, random) + tagOf(0);

export interface Population {
  /** Some 2,000 games each. */
  heavy: string[];
  /** The heavy players and a fifth of the rest. */
  accounts: string[];
  /** Some 25 games each. */
  everybody: string[];
}

export function populationFor(games: number): Population {
  const random = seededRandom(1);
  const everybody = Array.from({ length: Math.ceil(games / 20) }, () => idFrom(random));
  return {
    heavy: everybody.slice(0, Math.ceil(games / 10_000)),
    accounts: everybody.slice(0, Math.max(2, games / 100)),
    everybody,
  };
}

function roundOf(
  wordmasterId: string | null,
  guesserId: string | null,
  random: Random,
): RoundFacts {
  const word = someWord(random);
  const outcome = outcomes[Math.floor(random() ** 2 * outcomes.length)] ?? 'hanged';
  const letters = 'zqxjkvwfybhgmpudclotnraise'.split('');
  const guesses = Array.from({ length: 6 + Math.floor(random() * 12) }, () => {
    const [letter = ''] = letters.splice(Math.floor(random() ** 3 * letters.length), 1);
    return { letter, hit: word.includes(letter), playerId: guesserId };
  });
  const listable = random() > 0.005;
  return {
    word,
    listable,
    wordmasterId,
    guesserId,
    guesses,
    outcome,
    points: pointsFor[outcome],
    tiebreak: false,
  };
}

const movesOf = (rounds: RoundFacts[], at: string): RecordedMove[] =>
  rounds.flatMap(({ guesses, word }, round) =>
    guesses.map(({ letter, playerId }, index) => {
      const guessed = guesses.slice(0, index + 1).map((guess) => guess.letter);
      const pattern = word.split('').map((one) => (guessed.includes(one) ? one : null));
      const changes = { guessed, pattern, remaining: 26 - guessed.length };
      return { seat: round % 2, playerId, at, move: { type: 'guess', letter }, changes };
    }),
  );

/** One board in twenty has a size of its own. */
function solveBy(playerId: string, random: Random): SolveFacts {
  const below = (limit: number): number => Math.floor(random() * limit);
  const side = pick([7, 7, 10, 10, 10, 12, 15, 20, 30], random);
  const [width, height] = random() < 0.05 ? [5 + below(26), 5 + below(26)] : [side, side];
  const difficulty = pick(difficulties, random);
  return { playerId, width, height, difficulty, timeMs: 60_000 + below(600_000) };
}

/** Half are online and listed, two in five of those ranked; the rest are against the computer or on one device. */
export function someGame(people: Population, time: number, random: Random): GameRecord {
  const sort = random();
  const [ranked, listed] = [sort < 0.2, sort < 0.5];
  const opponent = listed ? 'online' : sort < 0.9 ? 'computer' : 'local';
  const somebody = (): string =>
    pick(random() < 0.14 ? people.heavy : ranked ? people.accounts : people.everybody, random);
  const first = somebody();
  let second = opponent === 'computer' ? null : first;
  while (listed && second === first) second = somebody();

  const kind = random() < 0.9 ? 'reverse-hangman' : 'hashi';
  const hasWords = kind === 'reverse-hangman';
  const dictionary = hasWords ? (random() < 0.9 ? 'en' : 'en-medical') : null;
  const rounds = Array.from({ length: hasWords ? pick([2, 4, 4], random) : 0 }, (_, round) =>
    round % 2 ? roundOf(first, second, random) : roundOf(second, first, random),
  );
  const finishedAt = new Date(time).toISOString();
  return {
    summary: {
      id: idFrom(random),
      kind,
      opponent,
      ranked,
      daily: null,
      settings: { rounds: rounds.length, tiebreaker: 'rock-paper-scissors', dictionary },
      seats: [first, second].map((id) => ({
        players: id === null ? [] : [{ id, name: `Player ${id.slice(0, 6)}`, guest: !ranked }],
        computer: id === null ? pick(levels, random) : null,
      })),
      startedAt: new Date(time - 300_000).toISOString(),
      finishedAt,
      result: { winners: [pick([0, 1], random)], reason: 'score' },
      score: [0, 1].map((seat) => (rounds[seat]?.points ?? 0) + (rounds[seat + 2]?.points ?? 0)),
    },
    listed,
    dictionary,
    replay: pack({ opening: {}, moves: movesOf(rounds, finishedAt) }).toString('base64'),
    rounds,
    solves: hasWords ? undefined : [solveBy(first, random)],
  };
}
