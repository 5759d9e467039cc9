// A backup is gzipped JSON, a value a line: a header, its parts, and a seal over all before it.
import { upgradedEntry, type BackedUpEntry, type Entry } from '@reverse-hangman/game-service';
import { isPageFile } from '@reverse-hangman/shared/node/host-pages';
import { secretSetting } from '@reverse-hangman/shared/node/settings';
import * as z from 'zod';
import { counted } from '../command';

/** Rises when an older version could no longer read a backup. Every earlier format stays readable. */
export const backupFormat = 2;

export const maxHeaderBytes = 1024;
export const maxLineBytes = 256 * 1024 * 1024;

export const headerSchema = z.object({
  backup: z.literal('reverse-hangman'),
  format: z.int().positive(),
  madeAt: z.iso.datetime(),
});
export type Header = z.infer<typeof headerSchema>;

/** A store keeps what it is given. This checks what a restore reads, and the seal covers the rest. */
const entryOutline = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('game'),
    game: z.object({ format: z.int(), id: z.string() }),
    moves: z.array(z.unknown()),
    openFor: z.array(z.string()),
  }),
  z.object({
    type: z.literal('document'),
    document: z.object({
      collection: z.string(),
      id: z.string(),
      value: z.object({ format: z.int() }),
    }),
  }),
  z.object({
    type: z.literal('event'),
    subscriber: z.string(),
    event: z.object({ id: z.string() }),
  }),
  // Format 1 had rooms in the place of documents.
  z.object({ type: z.literal('room'), room: z.object({ format: z.int(), code: z.string() }) }),
  z.object({
    type: z.literal('record'),
    record: z.object({ summary: z.object({ id: z.string() }) }),
  }),
]);
const entrySchema = z
  .custom<BackedUpEntry>((value) => entryOutline.safeParse(value).success)
  .transform(upgradedEntry);

/** No step of such a path leads up, or anywhere but into these two folders. */
export const isListName = (name: string): boolean =>
  /^(dictionaries|uploads\/\w+)\/[^./\\\0][^/\\\0]{0,254}$/.test(name);

const cellSchema = z.union([z.string(), z.number(), z.null()]);

export const partSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('secret'), secret: secretSetting }),
  z.object({ type: z.literal('live'), entry: entrySchema }),
  // A game that ended while the backup was being made. It takes the place of its `live` part.
  z.object({ type: z.literal('ended'), entry: entrySchema }),
  z.object({
    type: z.literal('layout'),
    migrations: z.array(z.string()).min(1),
    tables: z.record(z.string(), z.array(z.string())),
  }),
  z.object({ type: z.literal('rows'), table: z.string(), rows: z.array(z.array(cellSchema)) }),
  z.object({ type: z.literal('list'), name: z.string().refine(isListName), base64: z.string() }),
  z.object({ type: z.literal('page'), name: z.string().refine(isPageFile), base64: z.string() }),
]);
export type Part = z.infer<typeof partSchema>;

export const sealSchema = z.object({
  type: z.literal('seal'),
  counts: z.record(z.string(), z.int()),
  sha256: z.string(),
});

/** The rows of each table, the documents of each collection, the other entries of each type, and word lists. */
export type Counts = Record<string, number>;

const kindOfEntry = (entry: Entry): string =>
  entry.type === 'document' ? entry.document.collection : entry.type;

function kindOf(part: Part): string {
  if (part.type === 'rows') return part.table;
  if (part.type === 'live') return kindOfEntry(part.entry);
  if (part.type !== 'list') return part.type;
  return /^dictionaries\/|\/list\.json$/.test(part.name) ? 'list' : 'list table';
}

export function count(counts: Counts, part: Part): void {
  const kind = kindOf(part);
  counts[kind] = (counts[kind] ?? 0) + (part.type === 'rows' ? part.rows.length : 1);
}

const nouns = {
  Game: 'finished game',
  Account: 'account',
  game: 'live game',
  room: 'room',
  record: 'undelivered result',
  list: 'word list',
};

export function describeCounts(counts: Counts): string {
  // While a history is being migrated, its games are in two tables.
  const all: Counts = { ...counts, Game: (counts.Game ?? 0) + (counts.PackedGame ?? 0) };
  return Object.entries(nouns)
    .map(([kind, noun]) => counted(all[kind] ?? 0, noun))
    .join(', ');
}
