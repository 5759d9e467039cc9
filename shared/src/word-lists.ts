// What the services and the website must agree on about a player's own list.
import { languages } from './letters/alphabet';

export const medicalId = 'en-medical';

/** Every server has these, so they are offered and named without asking it. */
export const bundledIds: readonly string[] = [...languages, medicalId];

/** The bundled Maltese is so small that a host's `mt.txt` may take its place, at any time. */
export const mayBeReplaced = (id: string): boolean => id === 'mt';

const uploadPrefix = 'list-';

export const uploadId = (randomPart: string): string => uploadPrefix + randomPart;

/** An upload's id is the key to it, so it is shown to nobody but those who play with it. */
export const isUploadId = (id: string): boolean => id.startsWith(uploadPrefix);

/** What everybody else sees in its place. No dictionary has this id. */
export const hiddenListId = 'own-list';

/** The refusal of a move for want of its list. */
export const listGone = {
  code: 'not-found',
  reason: 'list-gone',
  detail:
    "This game's word list has been deleted, or has expired. Resign, and begin another with other words.",
} as const;

/** What a file that is not in Unicode may be read as. */
const codePages = [
  ...['1252', '1250', '1254', '1257', '1251', '1255', '1256'].map((page) => `windows-${page}`),
  ...['1', '2', '3', '5', '6', '8', '9', '15'].map((part) => `ISO-8859-${part}`),
  ...['KOI8-U', 'macintosh', 'IBM850', 'IBM852'],
];

export const encodings = ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'UTF-32LE', 'UTF-32BE', ...codePages];

/** Why a file was not taken: a problem's `reason`. */
export const listFaults = [
  'empty',
  'not-text',
  'not-a-list',
  'garbled',
  'no-words',
  'too-many-words',
  'which-encoding',
  'which-language',
  'which-column',
  'which-header',
  'bad-entry',
  'quota',
  'server-full',
] as const;
export type ListFault = (typeof listFaults)[number];

/** Why a part of a file was not taken. */
export const skipReasons = [
  'heading',
  'other-column',
  'digit-or-sign',
  'foreign-letter',
  'too-long',
  'other-sheet',
] as const;
export type SkipReason = (typeof skipReasons)[number];
