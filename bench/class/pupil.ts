import { setTimeout as sleep } from 'node:timers/promises';
import type { Game, GameOf, Move } from '@reverse-hangman/shared/contracts/game';
import { pick, seededRandom } from '../../game-service/src/games/random';
import { readLexicon } from '../built-lexicon';
import { fail } from '../load/match';
import { drawWord } from '../load/script';
import { plainMove, type Started } from '../server-process';

export const lesson = [
  'sign up',
  'start against expert',
  'play the match',
  'Ghost',
  'review',
] as const;

export type Pupil = Record<(typeof lesson)[number], () => Promise<void>>;

/** Every request of a pupil goes through this. None is repeated. */
export type Call = <Answer>(request: () => Promise<Answer>) => Promise<Answer>;

const meanPauseMs = 1200;

const languages = ['en', 'de', 'fr', 'es', 'tr', 'pl'].map((dictionary) => ({
  dictionary,
  known: readLexicon(dictionary)
    .filter(({ use }) => use === 'choose')
    .map(({ letters }) => letters),
}));

export function createPupil(server: Started, number: number, call: Call): Pupil {
  const random = seededRandom(number + 1);
  const { dictionary, known } =
    languages[number % languages.length] ?? fail('there is no language.');
  let api = server.api();
  let match: Game | undefined;

  async function playOut(start: Game, choose: (game: Game) => Move): Promise<void> {
    for (let game = start; game.status === 'playing';) {
      await sleep((0.5 + random()) * meanPauseMs);
      const [{ id, version }, move] = [game, choose(game)];
      game = await call(() =>
        api('POST /games/:id/moves', { id, body: move, key: String(version) }),
      );
    }
  }

  function matchMove(game: Game): Move {
    const move = plainMove(game as GameOf<'reverse-hangman'>);
    return move.type === 'word' ? { type: 'word', word: drawWord(random) } : move;
  }

  /** Heads for a word that they know, if there is one. */
  function ghostMove(game: Game): Move {
    const { fragment } = (game as GameOf<'ghost'>).view;
    const ahead = known.filter((word) => word !== fragment && word.startsWith(fragment));
    const letter = ahead.length > 0 ? pick(ahead, random).charAt(fragment.length) : 'e';
    return { type: 'letter', letter };
  }

  function theMatch(): Game {
    if (!match) throw new Error('The match never began.');
    return match;
  }

  return {
    async 'sign up'() {
      api = server.api((await call(() => api('POST /guests'))).token);
      const credentials = { name: `Pupil ${number + 1}`, password: `a long password ${number}` };
      api = server.api((await call(() => api('POST /accounts', { body: credentials }))).token);
    },
    async 'start against expert'() {
      match = await call(() =>
        api('POST /games', {
          body: {
            kind: 'reverse-hangman',
            opponent: 'computer',
            level: 'expert',
            seat: 1,
            settings: { rounds: 2 },
          },
        }),
      );
      if (!match.toMove.includes(1)) throw new Error('The answer came without a word to guess.');
    },
    async 'play the match'() {
      await playOut(theMatch(), matchMove);
    },
    async Ghost() {
      const settings = { dictionary, rounds: 5 };
      const request = { kind: 'ghost', opponent: 'computer', level: 'expert', settings } as const;
      await playOut(await call(() => api('POST /games', { body: request })), ghostMove);
    },
    async review() {
      await call(() => api('GET /games/:id/analysis', { id: theMatch().id }));
    },
  };
}
