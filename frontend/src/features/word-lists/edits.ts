// What a teacher changes in the grid, laid over the server's reading of the file.
import type { ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import { countSuits, wordGames } from '@reverse-hangman/shared/games/word-games';
import { limits } from '@reverse-hangman/shared/limits';
import { playedWordIn, type PlayedWord } from '@reverse-hangman/shared/played-word';
import type { SkipReason } from '@reverse-hangman/shared/word-lists';

export interface Written {
  text: string;
  clue: string | null;
}

/** An edit belongs to a place in the file, so it outlasts a change of column or language. */
export interface Place {
  /** Among the preview's rows. Added entries count down from -1. */
  row: number;
  /** Among that row's entries. */
  index: number;
}

export interface Edit extends Place {
  /** Null removes the entry. */
  entry: Written | null;
}

export interface Slot extends Place {
  /** What the file has there. */
  original: Written | undefined;
  /** What is shown. A removed entry still is, struck through. */
  entry: Written | undefined;
  played: PlayedWord | SkipReason | 'no-word' | 'removed';
  isEdited: boolean;
}

type Reading = Pick<ListPreview, 'rows' | 'language'>;

export const isAt = (one: Place, other: Place): boolean =>
  one.row === other.row && one.index === other.index;

/** Every row's slots in the file's order, and then those of the added entries. */
export function slotsOf({ rows, language }: Reading, edits: Edit[]): Slot[] {
  const play = playedWordIn(language);

  function slotAt(place: Place): Slot {
    const row = rows[place.row];
    const read = row?.entries[place.index];
    const edit = edits.find((one) => isAt(one, place));
    const original = read && { text: read.text, clue: read.clue };
    const slot = { ...place, original, entry: edit?.entry ?? original, isEdited: Boolean(edit) };
    if (edit) return { ...slot, played: edit.entry ? play(edit.entry.text) : 'removed' };
    if (row?.heading) return { ...slot, played: 'heading' };
    return { ...slot, played: read ? (read.skip ?? play(read.text)) : 'no-word' };
  }

  const inFile = rows.flatMap(({ entries }, row) =>
    Array.from({ length: entries.length || 1 }, (_, index) => ({ row, index })),
  );
  const besides = edits.filter((edit) => edit.entry && !inFile.some((one) => isAt(one, edit)));
  return [...inFile, ...besides].map(({ row, index }) => slotAt({ row, index }));
}

const wordsOf = (slots: Slot[]): PlayedWord[] =>
  slots.flatMap(({ played }) => (typeof played === 'string' ? [] : played));

export type Tally = Pick<ListPreview, 'wordCount' | 'duplicates' | 'suits'> & {
  /** Entries that cannot be played. A heading or another column is none. */
  skipped: number;
};

const isAside = (reason: string): boolean =>
  ['heading', 'other-column', 'no-word', 'removed'].includes(reason);

function tallyOf(slots: Slot[]): Tally {
  const words = wordsOf(slots);
  const distinct = new Map(words.map(({ spelling, letters }) => [spelling, letters]));
  return {
    wordCount: distinct.size,
    duplicates: words.length - distinct.size,
    skipped: slots.filter(({ played }) => typeof played === 'string' && !isAside(played)).length,
    suits: countSuits(distinct.values()),
  };
}

/** The server has counted the whole file, and the edits move its figures. */
export function tallyAfter(whole: ListPreview, before: Slot[], after: Slot[]): Tally {
  const [was, is] = [tallyOf(before), tallyOf(after)];
  const skipped = whole.skippedBy.reduce(
    (sum, { reason, count }) => sum + (isAside(reason) ? 0 : count),
    0,
  );
  const suits = { ...whole.suits };
  for (const game of wordGames) suits[game] += is.suits[game] - was.suits[game];
  return {
    wordCount: whole.wordCount + is.wordCount - was.wordCount,
    duplicates: whole.duplicates + is.duplicates - was.duplicates,
    skipped: Math.max(0, skipped + is.skipped - was.skipped),
    suits,
  };
}

/** A saved list has each text once, with the clues of all its rows. */
function cluesByText(slots: Slot[]): Map<string, string | null> {
  const clues = new Map<string, Set<string>>();
  for (const { entry, played } of slots) {
    if (!entry || typeof played === 'string') continue;
    const known = clues.get(entry.text) ?? new Set();
    clues.set(entry.text, entry.clue ? known.add(entry.clue) : known);
  }
  return new Map(
    [...clues].map(([text, all]) => [
      text,
      [...all].join('; ').slice(0, limits.clueLength) || null,
    ]),
  );
}

export interface Change {
  put?: (Written & { replaces?: string })[];
  remove?: string[];
}

/** So many of the longest entries still fit one request. */
const perRequest = 8;

const inBatches = <Item>(items: Item[]): Item[][] =>
  Array.from({ length: Math.ceil(items.length / perRequest) }, (_, batch) =>
    items.slice(batch * perRequest, (batch + 1) * perRequest),
  );

/** The requests that turn the uploaded file into the edited list. They are safe to repeat. */
export function changesBetween(before: Slot[], after: Slot[]): Change[] {
  const [was, is] = [cluesByText(before), cluesByText(after)];
  const gone = new Set([...was.keys()].filter((text) => !is.has(text)));
  const put = [...is]
    .filter(([text, clue]) => was.get(text) !== clue)
    .map(([text, clue]) => {
      const old = after.find(({ entry }) => entry?.text === text)?.original?.text ?? '';
      return { text, clue, ...(!was.has(text) && gone.delete(old) && { replaces: old }) };
    });
  // Removals come last, since a list may never be empty.
  return [
    ...inBatches(put).map((batch) => ({ put: batch })),
    ...inBatches([...gone]).map((batch) => ({ remove: batch })),
  ];
}
