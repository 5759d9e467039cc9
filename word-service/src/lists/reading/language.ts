import { languages, type Language } from '@reverse-hangman/shared/letters/alphabet';
import type { Judge } from './evidence';
import { shareOf, spread, sum } from './sample';

export interface LanguageGuess {
  /** Those that the letters allow, the likeliest first. */
  ranking: Language[];
  isSure: boolean;
}

const sampleSize = 300;

/** Whether at least `lead` more words speak for one side than for the other, and more than by chance. */
function outweighs(ours: number[], theirs: number[], lead: number): boolean {
  const wins = ours.filter((weight, nth) => weight > (theirs[nth] ?? -1)).length;
  const losses = ours.filter((weight, nth) => weight < (theirs[nth] ?? -1)).length;
  return wins - losses >= Math.max(lead, Math.min(losses, 2 * Math.sqrt(wins + losses)));
}

export function guessLanguage(entries: readonly string[], judge: Judge): LanguageGuess {
  const { weigh, isUnattended } = judge;
  const sample = spread(entries, sampleSize).filter((entry) =>
    languages.some((language) => weigh(entry, language) > -1),
  );
  const scales = languages.map((language) => {
    const weights = sample.map((entry) => weigh(entry, language));
    // Every language borrows from English, so a few English words prove nothing.
    const isUnproved =
      language === 'en' && shareOf(weights, (weight) => weight > 0) < (isUnattended ? 0.4 : 0.7);
    return { language, weights, isUnproved, score: sum(weights) };
  });
  const [best, ...rivals] = scales.sort((a, b) => b.score - a.score);
  if (!best || sample.length === 0) return { ranking: ['en'], isSure: true };

  const fitting = rivals.filter(({ weights }) => shareOf(weights, (weight) => weight < 0) < 0.2);
  const isEnglish = best.language === 'en' && (sample.length <= 4 || isUnattended);
  const lead = sample.length <= 4 ? 1 : Math.max(isUnattended ? 1 : 2, sample.length / 50);
  return {
    ranking: [best, ...fitting].map(({ language }) => language),
    isSure:
      !best.isUnproved &&
      (isEnglish || rivals.every(({ weights }) => outweighs(best.weights, weights, lead))),
  };
}

const otherScripts = Object.entries({
  Greek: /\p{sc=Greek}/u,
  'Chinese or Japanese': /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u,
  Korean: /\p{sc=Hangul}/u,
  Armenian: /\p{sc=Armenian}/u,
  Devanagari: /\p{sc=Devanagari}/u,
  Thai: /\p{sc=Thai}/u,
});

/** The name of the writing that most entries are in, if it is one that no alphabet here has. */
export function unknownWriting(entries: readonly string[]): string | null {
  const sample = spread(entries, sampleSize);
  const share = (pattern: RegExp): number => shareOf(sample, (entry) => pattern.test(entry));
  // Most Russian words could be spelled with the Ukrainian keys, but not all.
  if (share(/[ыэъё]/i) > Math.max(0.03, share(/[іїєґђјљњћџ]/i))) return 'Russian';
  return otherScripts.find(([, script]) => share(script) > 0.5)?.[0] ?? null;
}

export const nameOf = (language: Language): string =>
  new Intl.DisplayNames('en', { type: 'language' }).of(language) ?? language;
