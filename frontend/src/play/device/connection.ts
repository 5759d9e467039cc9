// Stands in for the server, so that a game's screens need not know where it runs.
import { clientOf, type Api } from '@reverse-hangman/shared/client/api';
import { createLive, type Live } from '@reverse-hangman/shared/client/live';
import type { Call } from '@reverse-hangman/shared/client/transport';
import type { MoveEnvelope } from '@reverse-hangman/shared/contracts/game';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Connection } from '../../platform/api/connection';
import { hintFor, player, playGame } from './games';
import { ask } from './worker';

const tickMs = 200;

const needsServer = (): Promise<never> =>
  Promise.reject(new ProblemError('not-found', 'A game on this device does not have that.'));

async function answer(method: string, path: string, { body }: Call = {}): Promise<unknown> {
  const [, collection, id = '', ...rest] = path.split('/');
  switch ([method, collection, ...rest].join(' ')) {
    case 'GET games':
      return playGame(id);
    case 'POST games moves':
      return playGame(id, body as MoveEnvelope);
    case 'GET games hint':
      return hintFor(id);
    case 'GET dictionaries':
      return ask({ about: 'dictionary', id });
    case 'POST words':
      return ask({ ...(body as { word: string; dictionary: string }), about: 'check' });
    default:
      return needsServer();
  }
}

const api: Api = clientOf({
  json: <Answer>(method: string, path: string, call?: Call) =>
    answer(method, path, call) as Promise<Answer>,
  bytes: needsServer,
});

/** A race moves on by itself, and so is looked at again and again. */
const watch: Live['watch'] = (subject, listener) => {
  if (!('gameId' in subject)) return () => undefined;
  let isWatched = true;
  let version: number | undefined;

  async function look(id: string): Promise<void> {
    const game = await playGame(id).catch(() => null);
    if (!isWatched) return;
    if (game && game.version !== version)
      listener({ type: 'game', game, now: new Date().toISOString() });
    version = game?.version;
    setTimeout(() => void look(id), tickMs);
  }
  void look(subject.gameId);
  return () => (isWatched = false);
};

const session = { token: '', player };

/** Only `callAsPlayer`, with which the next game is started, still leads to the server. */
export const connectToDevice = (server: Connection): Connection => ({
  ...server,
  anonymous: api,
  call: (request) => request(api),
  session: { get: () => session, set: () => undefined, subscribe: () => () => undefined },
  device: {
    ...createLive({ baseUrl: server.baseUrl, api, token: () => undefined }),
    watch,
    serverTime: () => Date.now(),
  },
});
