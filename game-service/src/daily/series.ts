import type { DailyDay, Series } from '@reverse-hangman/shared/contracts/daily';
import type { DailyKind } from '@reverse-hangman/shared/games/daily';
import { hasTrait } from '@reverse-hangman/shared/games/traits';
import { languages } from '@reverse-hangman/shared/letters/alphabet';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Words } from '../games/game';

/** Refuses all but a bundled language that has words for the game. A host's list may replace one. */
export async function seriesOf(
  words: Pick<Words, 'dictionary'>,
  kind: DailyKind,
  id: string,
): Promise<Series> {
  if (!hasTrait(kind, 'words')) return { kind, dictionary: null };
  // It can always deal, so the start page needs no word-service.
  if (id === 'en') return { kind, dictionary: id };
  const found = languages.some((language) => language === id) ? await words.dictionary(id) : null;
  if (found?.origin === 'bundled' && found.suits[kind] > 0) return { kind, dictionary: id };
  throw new ProblemError(
    'invalid-request',
    'dictionary: this one has no daily word. Only the bundled languages have, such as "en" and "de".',
    { reason: 'no-daily' },
  );
}

export const forHistory = ({ kind, dictionary }: Series): Omit<DailyDay, 'date'> => ({
  kind,
  dictionary: dictionary ?? undefined,
});
