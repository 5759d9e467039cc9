import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { readNotes } from './languages/notes';

const dayMs = 86_400_000;

function namesOf(language: Language, part: 'weekday' | 'month'): string[] {
  const format = new Intl.DateTimeFormat(language, { [part]: 'long', timeZone: 'UTC' });
  const [length, stepMs] = part === 'month' ? [12, 31 * dayMs] : [7, dayMs];
  return Array.from({ length }, (_, index) => format.format(index * stepMs));
}

/** Days, months and feasts are words, though many dictionaries take them for names. */
export function calendarWordsIn(language: Language): string[] {
  const days = namesOf(language, 'weekday');
  const words = [...days, ...namesOf(language, 'month'), ...readNotes(language).feasts];
  if (language === 'en') words.push(...days.map((day) => `${day}s`));
  // Maltese gives its days an article, as in "It-Tnejn", and Hebrew the word for "day".
  if (language === 'mt') words.push(...days.map((day) => day.replace(/.*-/, '')));
  return words.flatMap((word) => word.replace(/[’ʼ]/g, "'").split(' '));
}
