import { requireDecentName } from '@reverse-hangman/shared/node/decent-name';
import { ProblemError } from '@reverse-hangman/shared/problems';

/** Two names with the same key are the same name. Upper case first, so that "ß" meets "SS". */
export const nameKey = (name: string): string =>
  name.toLowerCase().toUpperCase().toLowerCase().normalize('NFC');

/** What the site itself calls people, in English and German. */
const reserved = /^((guest|gast)([ ._-]?\d+)?|computer|anonym(ous)?|admin|host|gastgeber|you|du)$/;

export const nameTaken = (): ProblemError =>
  new ProblemError('name-taken', 'That name is taken. Please choose another.');

export function requireUsableName(name: string): void {
  requireDecentName(name);
  if (reserved.test(nameKey(name))) throw nameTaken();
}
