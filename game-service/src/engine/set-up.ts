// A game as it begins. Nothing here stores, and a refusal is thrown.
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { gameTraits, hasTrait } from '@reverse-hangman/shared/games/traits';
import { parseKnown } from '@reverse-hangman/shared/parse';
import { orThrow } from '@reverse-hangman/shared/result';
import { games } from '../games/registry';
import { storedFormat, type StoredGame } from '../store/store';
import type { Environment } from './apply';
import { setTimes } from './clock';
import { withoutSecrets } from './settings';
import type { DowntimeMs } from './slow-clock';

/** What is to be played, and by whom. */
export interface Table
  extends
    Pick<StoredGame, 'kind' | 'opponent' | 'settings' | 'seats'>,
    Partial<Pick<StoredGame, 'origin' | 'ranked' | 'days' | 'listed' | 'daily' | 'challenge'>> {
  /** A random one, unless given. */
  id?: string;
  /** The state to begin with. The settings are then taken as they are. */
  dealt?: unknown;
}

/** Settings refuse unknown fields themselves, and may drop known ones: a board's ID drops its size. */
export const settingsFrom = (kind: GameKind, asked: JsonObject): JsonObject =>
  parseKnown(games[kind].contract.settings, asked, 'settings');

const rankedSettings = (kind: GameKind): JsonObject =>
  hasTrait(kind, 'ranked') ? gameTraits[kind].ranked : {};

async function beginningOf(
  table: Table,
  { words, random, now }: Environment,
): Promise<Pick<StoredGame, 'settings' | 'state'>> {
  const { kind, dealt, ranked, opponent, seats } = table;
  const definition = games[kind];
  if (dealt !== undefined)
    return {
      settings: table.settings,
      state: definition.dealing?.begin?.(dealt, now()) ?? dealt,
    };

  const settings = { ...settingsFrom(kind, table.settings), ...(ranked && rankedSettings(kind)) };
  const setup = orThrow(
    await definition.toSetup(settings, words, {
      online: opponent === 'online',
      slow: table.days !== undefined,
      computers: seats.map(({ computer }) => computer !== null),
    }),
  );
  const context = { random, now: now(), playerId: null, team: [] };
  return { settings, state: definition.rules.start(setup, context) };
}

/** Its time starts once the setup is made. */
export async function setUpGame(
  table: Table & { id: string },
  environment: Environment & { downtimeMs: DowntimeMs },
): Promise<StoredGame> {
  const { downtimeMs, random, now } = environment;
  const { settings, state } = await beginningOf(table, environment);
  const downtime = table.days === undefined ? undefined : await downtimeMs();
  const time = now();
  const game: StoredGame = {
    format: storedFormat,
    id: table.id,
    kind: table.kind,
    version: 0,
    revision: 0,
    opponent: table.opponent,
    origin: table.origin ?? null,
    ranked: table.ranked ?? false,
    days: table.days,
    downtimeMs: downtime,
    listed: table.listed ?? false,
    daily: table.daily ?? null,
    challenge: table.challenge,
    settings: withoutSecrets(table.kind, settings),
    seats: table.seats,
    startedAt: time,
    updatedAt: time,
    expiresAt: time,
    clock: null,
    missed: table.seats.map(() => 0),
    forfeited: false,
    unmoved: table.ranked ? [...table.seats.keys()] : undefined,
    computerAt: table.seats.map(() => null),
    suggestions: table.seats.map(() => []),
    opening: games[table.kind].rules.view(state, 'spectator'),
    state,
  };
  setTimes(null, game, time, random);
  return game;
}
