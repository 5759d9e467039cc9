// What an edit makes of a list's entries. It runs in a worker thread.
import type { ListEdit } from '@reverse-hangman/shared/contracts/list-entries';
import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { limits } from '@reverse-hangman/shared/limits';
import { playedWordIn } from '@reverse-hangman/shared/played-word';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { ListFault, SkipReason } from '@reverse-hangman/shared/word-lists';
import { oneLine, parseEntryLine, type Entry } from './entry';

const refusal = (reason: ListFault, detail: string): ProblemError =>
  new ProblemError('invalid-request', detail, { reason });

const faults: Partial<Record<SkipReason, string>> = {
  'foreign-letter': "has a letter that the list's language lacks",
  'too-long': `is longer than ${limits.wordLength} letters`,
};

/** A stored entry keeps its word, whatever would be made of its text today. */
function storedIn(lines: string, language: Language): Entry[] {
  const alphabet = alphabetOf(language);
  const keysAlone = new RegExp(`^[${alphabet.letters.join('')}]+$`);
  return lines.split('\n').flatMap((line) => {
    const { text, clue, article, spelling } = parseEntryLine(line);
    const letters = keysAlone.test(spelling)
      ? spelling
      : fold(spelling, alphabet)?.letters.join('');
    return letters ? { text, clue, article, spelling, letters } : [];
  });
}

function newEntry(text: string, language: Language): Entry {
  const word = playedWordIn(language)(text);
  if (typeof word !== 'string') return { text, clue: '', ...word };
  throw refusal(
    'bad-entry',
    `"${text}" ${faults[word] ?? 'is no word: it needs letters, and no digit or sign'}.`,
  );
}

/** A text that is put is never removed or replaced, so doing it twice is the same as once. */
export function edited(lines: string, { put, remove }: ListEdit, language: Language): Entry[] {
  const entries = storedIn(lines, language);
  const changes = put.map(({ text, clue, replaces = '' }) => ({
    text: oneLine(text),
    clue: clue === null ? '' : clue,
    replaces: oneLine(replaces),
  }));
  const kept = new Set(changes.map(({ text }) => text));
  const gone = new Set([...remove.map(oneLine), ...changes.map(({ replaces }) => replaces)]);
  for (const text of kept) gone.delete(text);

  const places = new Map<string, number>();
  for (const [nth, { text }] of entries.entries())
    if (kept.has(text) || gone.has(text)) places.set(text, nth);

  for (const { text, clue, replaces } of changes) {
    const vacated = gone.has(replaces) ? places.get(replaces) : undefined;
    const place = places.get(text) ?? vacated ?? entries.length;
    const before = entries[place];
    const entry = before?.text === text ? before : newEntry(text, language);
    entries[place] = { ...entry, clue: clue ?? before?.clue ?? '' };
    if (place === vacated) places.delete(replaces);
    places.set(text, place);
  }

  const left = entries.filter(({ text }) => !gone.has(text));
  if (left.length === 0)
    throw refusal('no-words', 'A list needs one entry at least. Delete the list instead.');
  if (left.length > limits.listWords)
    throw refusal('too-many-words', 'This list is full. Begin another.');
  return left;
}
