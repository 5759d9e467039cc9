// Reads what is stored, and what the first release stored, in today's shape.
import { parseWithFitSenses } from '@reverse-hangman/shared/unfit-sense';
import { games } from '../games/registry';
import { roomsSchema, type StoredRoom } from '../rooms/room';
import { documentOf, type StoredDocument } from './collections';
import { storedFormat, type Entry, type Origin, type StoredGame } from './store';

/** A newer replica may be writing beside this one. */
function requireFormat({ format }: { format: number }): void {
  if (format !== storedFormat) throw new Error(`Stored state has format ${format}.`);
}

interface ReleasedGame extends Omit<StoredGame, 'origin' | 'ranked' | 'listed'> {
  venue: { roomCode: string | null; ranked: boolean; listed: boolean } | null;
}

function originOf({ venue, daily, kind }: ReleasedGame): Origin | null {
  if (venue?.roomCode) return { type: 'room', id: venue.roomCode };
  if (venue?.ranked) return { type: 'queue', id: kind };
  return daily ? { type: 'daily', id: daily } : null;
}

const impliedSettings = new Map(
  Object.entries(games).map(([kind, game]) => [kind, game.impliedSettings]),
);

/** A game or a room goes on under the rules that it began with. */
function withAllSettings<Held extends Pick<StoredGame, 'kind' | 'settings'>>(held: Held): Held {
  const implied = impliedSettings.get(held.kind);
  return implied ? { ...held, settings: { ...implied, ...held.settings } } : held;
}

const upgradedDocument = (document: StoredDocument): StoredDocument =>
  document.collection === roomsSchema.name
    ? { ...document, value: withAllSettings(document.value as StoredRoom) }
    : document;

export function upgradedGame(stored: StoredGame | ReleasedGame): StoredGame {
  if (!('venue' in stored)) return withAllSettings(stored);
  const { venue, ...game } = stored;
  const { ranked = false, listed = false } = venue ?? {};
  const state = parseWithFitSenses(JSON.stringify(game.state));
  return withAllSettings({ ...game, state, origin: originOf(stored), ranked, listed });
}

export function parseGame(json: string): StoredGame {
  const game = JSON.parse(json) as StoredGame;
  requireFormat(game);
  return upgradedGame(game);
}

export function parseDocument(json: string): StoredDocument {
  const document = JSON.parse(json) as StoredDocument;
  requireFormat(document.value);
  return upgradedDocument(document);
}

const asDocument = (room: StoredRoom): Entry => ({
  type: 'document',
  document: documentOf(roomsSchema, room),
});

export const entryOfRoom = (json: string): Entry => asDocument(JSON.parse(json) as StoredRoom);

/** What a backup of any format holds. */
export type BackedUpEntry = Entry | { type: 'room'; room: StoredRoom };

export function upgradedEntry(entry: BackedUpEntry): Entry {
  if (entry.type === 'room') return asDocument(entry.room);
  return entry.type === 'game' ? { ...entry, game: upgradedGame(entry.game) } : entry;
}
