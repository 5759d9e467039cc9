import { ProblemError } from '../problems';
import { requireDecentName } from './decent-name';
import { lookOf, visiblePartOf } from './name-look';

/** Names that would pass for the site itself, in English and German. */
const official = ['Admin', 'Administrator', 'Moderator', 'Computer', 'Anonymous', 'Anonym'].map(
  lookOf,
);

/** Alphabets whose letters can stand in for one another's. No language mixes them in a word. */
const alike = ['Latin', 'Cyrillic', 'Greek', 'Armenian', 'Coptic', 'Cherokee', 'Lisu'].map(
  (script) => new RegExp(`\\p{Script=${script}}`, 'u'),
);

const mixesAlphabets = (name: string): boolean =>
  name
    .split(/[^\p{L}\p{M}\p{N}]/u)
    .some((word) => alike.filter((letter) => letter.test(word)).length > 1);

/** Without the signs around it, which would not keep "[Admin]" from being believed. */
export const passesForSite = (name: string): boolean =>
  official.includes(lookOf(name).replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, ''));

/** Refuses a name that nobody can see, that is made to be misread, or that offends. */
export function requireFitName(name: string): void {
  const refuse = (why: string): never => {
    throw new ProblemError('invalid-request', `name: ${why}.`);
  };
  const seen = visiblePartOf(name);
  if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(seen)) refuse('must hold a visible character');
  if (mixesAlphabets(seen)) refuse('must not mix look-alike alphabets within a word');
  if (passesForSite(seen)) refuse('this one is reserved. Please choose another');
  requireDecentName(seen);
}
