// The games on this device. They belong to the browser, whoever is signed in.
import { newKey } from '@reverse-hangman/shared/client/retry';
import type { Hint } from '@reverse-hangman/shared/contracts/analysis';
import type { Played, SavedGame } from '@reverse-hangman/shared/contracts/device';
import type {
  GameWithSteps,
  MoveEnvelope,
  NewGameInput,
} from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { limits } from '@reverse-hangman/shared/limits';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { storedValue } from '../../platform/storage/stored-value';
import { deviceGames, devicePrefix } from './kept';
import { ask } from './worker';

export const player: Player = { id: 'this-device', name: 'Player', guest: true };

const saves = storedValue<Record<string, SavedGame | undefined>>('localStorage', 'device-saves');

/** Tabs take turns, so that none writes over another's move. */
const inTurn = async <Value>(work: () => Promise<Value>): Promise<Value> =>
  'locks' in navigator ? await navigator.locks.request('reverse-hangman:device', work) : work();

function savedGame(id: string): SavedGame {
  const saved = saves.get()?.[id];
  if (saved) return saved;
  throw new ProblemError('not-found', 'There is no such game on this device.');
}

/** To make room, finished games go first, and then those left alone for longest. */
function keep({ saved, game: { steps, ...game } }: Played): void {
  const others = (deviceGames.get() ?? [])
    .filter(({ id }) => id !== game.id)
    .sort((one, other) => Number(one.status === 'over') - Number(other.status === 'over'));
  const kept = [game, ...others].slice(0, limits.gamesOnDevice);
  const all = { ...saves.get(), [game.id]: saved };
  saves.set(Object.fromEntries(kept.map(({ id }) => [id, all[id]])));
  deviceGames.set(kept);
}

/** Gives the new game's id. */
export const startGame = (request: NewGameInput): Promise<string> =>
  inTurn(async () => {
    const id = devicePrefix + newKey();
    keep(await ask({ about: 'start', id, player, request }));
    return id;
  });

/** The game as it stands now, after the move if there is one. It is saved before it is shown. */
export const playGame = (id: string, move?: MoveEnvelope): Promise<GameWithSteps> =>
  inTurn(async () => {
    const saved = savedGame(id);
    const played = await ask({ about: 'play', saved, player, move });
    if (played.saved.revision !== saved.revision) keep(played);
    return played.game;
  });

export const hintFor = (id: string): Promise<Hint> =>
  ask({ about: 'hint', saved: savedGame(id), player });
