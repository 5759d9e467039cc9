import { languages, type Language } from '@reverse-hangman/shared/letters/alphabet';
import type { Weigh } from './evidence';
import { shareOf, spread, sum } from './sample';

export interface LanguageGuess {
  likeliest: Language;
  /** Those that are about as likely. */
  rivals: Language[];
  /** Those that the letters allow, the likeliest first. */
  possible: Language[];
}

const sampleSize = 300;
const wordLike = /^(?=.{0,63}\p{L})[\p{L}\p{M} '’-]{1,64}$/u;
const plain = /^[a-z '’-]+$/i;

const sampleOf = (entries: readonly string[]): readonly string[] =>
  spread(entries, sampleSize).filter((entry) => wordLike.test(entry));

export function guessLanguage(entries: readonly string[], weigh: Weigh): LanguageGuess {
  const sample = sampleOf(entries);
  const ranking = languages
    .map((language) => {
      const weights = sample.map((entry) => weigh(entry, language));
      return { language, score: sum(weights), misfits: shareOf(weights, (weight) => weight < 0) };
    })
    .sort((a, b) => b.score - a.score);
  const best = ranking[0]?.score ?? 0;
  const english = ranking.find(({ language }) => language === 'en')?.score ?? 0;

  // A few words of any list are common in some language by chance.
  const isEnglish =
    shareOf(sample, (entry) => plain.test(entry)) === 1
      ? best - english < Math.max(2, sample.length / 10)
      : best === english;
  const close = ranking.filter(({ score }) => best - score < Math.max(0.5, best / 50));
  const [likeliest = 'en', ...rivals] = isEnglish ? [] : close.map(({ language }) => language);
  const fitting = ranking.filter(({ misfits }) => misfits < 0.2).map(({ language }) => language);
  return { likeliest, rivals, possible: [...new Set([likeliest, ...rivals, ...fitting])] };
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
  const sample = sampleOf(entries);
  const share = (pattern: RegExp): number => shareOf(sample, (entry) => pattern.test(entry));
  // Most Russian words could be spelled with the Ukrainian keys, but not all.
  if (share(/[ыэъё]/i) > Math.max(0.03, share(/[іїєґђјљњћџ]/i))) return 'Russian';
  return otherScripts.find(([, script]) => share(script) > 0.5)?.[0] ?? null;
}

export const nameOf = (language: Language): string =>
  new Intl.DisplayNames('en', { type: 'language' }).of(language) ?? language;
