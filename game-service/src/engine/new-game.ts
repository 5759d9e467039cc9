import { randomUUID } from 'node:crypto';
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { gameTraits, hasTrait } from '@reverse-hangman/shared/games/traits';
import { parseKnown } from '@reverse-hangman/shared/node/input';
import { orThrow } from '@reverse-hangman/shared/result';
import type { Company, Words } from '../games/game';
import type { Random } from '../games/random';
import { games } from '../games/registry';
import { storedFormat, type StoredGame } from '../store/store';
import { advance } from './advance';
import { draftOf } from './draft';
import { withoutSecrets } from './secret-settings';

export interface Table extends Pick<
  StoredGame,
  'kind' | 'opponent' | 'venue' | 'settings' | 'seats'
> {
  /** A random one, unless given. */
  id?: string;
  /** For a daily challenge: the game's id, its date and its seed. */
  challenge?: { id: string; date: string; seed: number };
}

const twoPeopleOnline: Company = { online: true, computers: [false, false] };

/** Settings refuse unknown fields themselves, and may drop known ones: a board's ID drops its size. */
const settingsFrom = (kind: GameKind, asked: JsonObject): JsonObject =>
  parseKnown(games[kind].contract.settings, asked, 'settings');

const rankedSettings = (kind: GameKind): JsonObject =>
  hasTrait(kind, 'ranked') ? gameTraits[kind].ranked : {};

export async function checkSettings(
  kind: GameKind,
  asked: JsonObject,
  words: Words,
): Promise<JsonObject> {
  const definition = games[kind];
  const settings = settingsFrom(kind, asked);
  orThrow(
    await (definition.checkSettings?.(settings, words) ??
      definition.toSetup(settings, words, twoPeopleOnline)),
  );
  return settings;
}

/** Its time starts once the setup is made. */
export async function newGame(
  { challenge, ...table }: Table,
  words: Words,
  random: Random,
  now: () => number,
): Promise<StoredGame> {
  const definition = games[table.kind];
  const { rules, dailySettings } = definition;
  const imposed = table.venue?.ranked ? rankedSettings(table.kind) : challenge && dailySettings;
  const settings = { ...settingsFrom(table.kind, table.settings), ...imposed };
  const setup = orThrow(
    await definition.toSetup(settings, words, {
      online: table.opponent === 'online',
      computers: table.seats.map(({ computer }) => computer !== null),
      dailySeed: challenge?.seed,
    }),
  );
  const time = now();
  const state = rules.start(setup, { random, now: time, playerId: null, team: [] });
  const game = draftOf({
    ...table,
    format: storedFormat,
    id: challenge?.id ?? table.id ?? randomUUID(),
    daily: challenge?.date ?? null,
    version: 0,
    revision: -1,
    settings: withoutSecrets(table.kind, settings),
    startedAt: time,
    updatedAt: time,
    expiresAt: time,
    clock: null,
    missed: table.seats.map(() => 0),
    forfeited: false,
    ...(table.venue?.ranked && { unmoved: [...table.seats.keys()] }),
    computerAt: table.seats.map(() => null),
    suggestions: table.seats.map(() => []),
    opening: rules.view(state, 'spectator'),
    state,
  });
  advance(game, time, random);
  return game;
}
