// Reads what is stored, and what the first release stored, in today's shape.
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import { parseWithFitSenses } from '@reverse-hangman/shared/unfit-sense';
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

/** A game or a room of Ghost that names no vocabulary was begun with every word counting. */
function withVocabulary<Held extends { kind: string; settings: JsonObject }>(held: Held): Held {
  if (held.kind !== 'ghost' || 'vocabulary' in held.settings) return held;
  return { ...held, settings: { ...held.settings, vocabulary: 'full' } };
}

const upgradedDocument = (document: StoredDocument): StoredDocument =>
  document.collection === roomsSchema.name
    ? { ...document, value: withVocabulary(document.value as StoredRoom) }
    : document;

export function upgradedGame(stored: StoredGame | ReleasedGame): StoredGame {
  if (!('venue' in stored)) return withVocabulary(stored);
  const { venue, ...game } = stored;
  const { ranked = false, listed = false } = venue ?? {};
  const state = parseWithFitSenses(JSON.stringify(game.state));
  return withVocabulary({ ...game, state, origin: originOf(stored), ranked, listed });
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
