import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { ProblemError } from '../problems';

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

/** Refuses a name that strangers should not have to read. It knows English alone. */
export function requireDecentName(name: string): void {
  const readings = [name, unspaced(name)].map((reading) =>
    withoutNumbers(reading.replaceAll('_', ' ')),
  );
  if (readings.some((reading) => matcher.hasMatch(reading) || hateful.test(reading))) {
    throw new ProblemError('invalid-request', 'name: this one may offend. Please choose another.');
  }
}
