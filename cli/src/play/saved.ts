// What the terminal keeps between visits, in the user's configuration folder.
import { drawings } from '@reverse-hangman/shared/games/drawing';
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { levelSchema } from '@reverse-hangman/shared/contracts/game';
import { nameSchema } from '@reverse-hangman/shared/contracts/player';
import { openingsSchema } from '@reverse-hangman/shared/contracts/preferences';
import { ghostLevels, maxGhostSeats } from '@reverse-hangman/shared/games/ghost/terms';
import { defaultShape } from '@reverse-hangman/shared/games/hashi/terms';
import { gameContracts } from '@reverse-hangman/shared/games/registry';
import envPaths from 'env-paths';
import * as z from 'zod';
import { parsePrintable } from './server/printable';

export const savedFolder = envPaths('reverse-hangman', { suffix: '' }).config;

/** Undefined if the file is missing or damaged. */
export function readSaved(name: string): unknown {
  try {
    return parsePrintable(readFileSync(join(savedFolder, name), 'utf8'));
  } catch {
    return undefined;
  }
}

/** Replaces a file whole, readable by the user alone. False if it cannot: the game goes on. */
export function save(name: string, value: unknown): boolean {
  const file = join(savedFolder, name);
  const fresh = `${file}.${process.pid}`;
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(fresh, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600, flush: true });
    renameSync(fresh, file);
    return true;
  } catch {
    return false;
  }
}

export function forget(name: string): void {
  try {
    rmSync(join(savedFolder, name));
  } catch {
    // It is not there, or the folder cannot be written to.
  }
}

const match = gameContracts['reverse-hangman'].settings.shape;
const hangman = gameContracts.hangman.settings.shape;
const ghost = gameContracts.ghost.settings.shape;
const hashi = gameContracts.hashi.settings.shape;

const optionsSchema = z.object({
  /** Null follows the locale. */
  language: z.string().nullable().default(null),
  name: nameSchema.nullable().default(null),
  colourBlind: z.boolean().default(false),
  typewriter: z.boolean().default(true),
  /** Null leaves it to each game. */
  drawing: z.enum(drawings).nullable().default(null),
  openings: openingsSchema.default({}),
  thinking: z.boolean().default(false),
  dictionary: match.dictionary,
  clues: match.clues,
  moveSeconds: match.moveSeconds,
  level: levelSchema.default('medium'),
  rounds: match.rounds,
  tiebreaker: match.tiebreaker,
  lives: hangman.lives,
  powerUps: hangman.powerUps,
  category: hangman.category,
  villainLevel: levelSchema.default('medium'),
  mistakeRate: hangman.mistakeRate,
  ghostLevel: z.enum(ghostLevels).default('medium'),
  ghostRounds: ghost.rounds.unwrap().nullable().default(null),
  minLength: ghost.minLength,
  starter: ghost.starter,
  vocabulary: ghost.vocabulary,
  ghostPlayers: z.int().min(2).max(maxGhostSeats).default(2),
  hashiSide: hashi.width.unwrap().default(defaultShape.width),
  difficulty: hashi.difficulty.unwrap().default(defaultShape.difficulty),
  timeLimitSeconds: hashi.timeLimitSeconds,
});
export type Options = z.infer<typeof optionsSchema>;

export interface SavedOptions {
  get(): Options;
  /** False if the change holds for this visit only, since the file cannot be written. */
  set(change: Partial<Options>): boolean;
}

const optionsFile = 'options.json';

/** A value that is not valid goes back to its default, and the others stay. */
function read(): Options {
  const saved = z.record(z.string(), z.unknown()).catch({}).parse(readSaved(optionsFile));
  const valid = Object.entries(saved).filter(
    ([name, value]) => optionsSchema.safeParse({ [name]: value }).success,
  );
  return optionsSchema.parse(Object.fromEntries(valid));
}

export function openOptions(): SavedOptions {
  let options = read();
  return {
    get: () => options,
    set(change) {
      options = { ...options, ...change };
      // Read again, to keep what another terminal has changed meanwhile.
      return save(optionsFile, { ...read(), ...change });
    },
  };
}
