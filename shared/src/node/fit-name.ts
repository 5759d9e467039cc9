import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { ProblemError } from '../problems';
import { lookOf, visiblePartOf } from './name-look';

/** The beginnings of real names that the matcher takes for something else. Model-written. */
const innocent = [
  'anali analu analy annal anusha anushk anusri assad assaf assun cocker cockburn cummin dickens',
  'dickers dickin dickson fagan fagin fukuda fukui fukumoto fukush fukuy shital shitij titian titus sexton',
].flatMap((line) => line.split(' '));

const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
const matcher = new RegExpMatcher({
  blacklistedTerms,
  whitelistedTerms: [...whitelistedTerms, ...innocent],
  ...englishRecommendedTransformers,
});

/** What the matcher, which knows obscenities and slurs, lets through. */
const hateful = /hitler|\bnazis?\b|siegheil|\bkkk\b/i;

/** Puts "f.u.n" and "f u n" back together. */
const unspaced = (name: string): string =>
  name.replace(/(?<=(?:^|[ ._-])\p{L})[ ._-](?=\p{L}(?:[ ._-]|$))/gu, '');

/** The matcher reads digits as letters, so that 4551 would offend. A number is only a number. */
const withoutNumbers = (name: string): string => name.replace(/\b\d+\b|\d{3,}/g, ' ');

type Field = 'name' | 'title';

export const unfit = (field: Field, why: string): ProblemError =>
  new ProblemError('invalid-request', `${field}: ${why}.`, { reason: `bad-${field}` });

/** Refuses a name that strangers should not have to read. It knows English alone. */
export function requireDecentName(name: string, field: Field = 'name'): void {
  const readings = [name, unspaced(name)].map((reading) =>
    withoutNumbers(reading.replaceAll('_', ' ')),
  );
  if (readings.some((reading) => matcher.hasMatch(reading) || hateful.test(reading)))
    throw unfit(field, 'this one may offend. Please choose another');
}

/** Names that would pass for the site itself, in the interface's languages. */
const official = [
  ...['Admin', 'Administrator', 'Administrador', 'Administrateur'],
  ...['Moderator', 'Moderador', 'Modérateur'],
  ...['Computer', 'Máquina', 'Ordinateur', 'Komputer'],
  ...['Anonymous', 'Anonym', 'Sin nombre', 'Anonyme', 'Anoniem', 'Anonim'],
].map(lookOf);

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
  const seen = visiblePartOf(name);
  if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(seen)) throw unfit('name', 'must hold a visible character');
  if (mixesAlphabets(seen)) throw unfit('name', 'must not mix look-alike alphabets within a word');
  if (passesForSite(seen)) throw unfit('name', 'this one is reserved. Please choose another');
  requireDecentName(seen);
}
