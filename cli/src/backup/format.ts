// A backup is gzipped JSON, a value a line: a header, its parts, and a seal over all before it.
import type { Entry } from '@reverse-hangman/game-service';
import { secretSetting } from '@reverse-hangman/shared/node/settings';
import * as z from 'zod';
import { counted } from '../command';

/** Rises when an older version could no longer read a backup. Every earlier format stays readable. */
export const backupFormat = 1;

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
  z.object({ type: z.literal('room'), room: z.object({ format: z.int(), code: z.string() }) }),
  z.object({
    type: z.literal('record'),
    record: z.object({ summary: z.object({ id: z.string() }) }),
  }),
]);
const entrySchema = z.custom<Entry>((value) => entryOutline.safeParse(value).success);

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
]);
export type Part = z.infer<typeof partSchema>;

export const sealSchema = z.object({
  type: z.literal('seal'),
  counts: z.record(z.string(), z.int()),
  sha256: z.string(),
});

/** The rows of each table, the entries of each type, and word lists. */
export type Counts = Record<string, number>;

function kindOf(part: Part): string {
  if (part.type === 'rows') return part.table;
  if (part.type === 'live') return part.entry.type;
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

export const describeCounts = (counts: Counts): string =>
  Object.entries(nouns)
    .map(([kind, noun]) => counted(counts[kind] ?? 0, noun))
    .join(', ');
