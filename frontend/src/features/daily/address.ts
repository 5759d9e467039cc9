// Which daily challenge a page is about, as its address says it.
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { dailyKinds, type DailyKind } from '@reverse-hangman/shared/games/daily';
import { hasTrait } from '@reverse-hangman/shared/games/traits';
import { languages } from '@reverse-hangman/shared/letters/alphabet';
import { useSearchParams } from 'react-router';
import { useChoice } from '../../play/dictionaries/choice';
import { dictionaryIn, languageOfBundled } from '../../play/dictionaries/names';
import { useKind } from '../../play/kind-options';
import type { Daily } from './challenge';

/** Without a language in the address, it is that of the player's dictionary. */
export function useDaily(): Daily {
  const kind = useKind(dailyKinds);
  const asked = useSearchParams()[0].get('dictionary');
  const chosen = useChoice().language;
  if (!hasTrait(kind, 'words')) return { kind, language: 'en' };
  return { kind, language: languages.find((language) => language === asked) ?? chosen };
}

export const dailyOf = (kind: DailyKind, { settings }: Game): Daily => ({
  kind,
  language: languageOfBundled(dictionaryIn(settings) ?? 'en'),
});

/** It names the language, so that whoever follows a shared link gets the same word. */
const queryOf = ({ kind, language }: Daily): string =>
  new URLSearchParams({
    ...(kind !== dailyKinds[0] && { kind }),
    ...(hasTrait(kind, 'words') && { dictionary: language }),
  }).toString();

export const todayPath = (daily: Daily): string => `/daily?${queryOf(daily)}`;

export const pastDayPath = (daily: Daily, date: string): string =>
  `/daily/archive/${date}?${queryOf(daily)}`;

/** With a date, it opens at that day's month. */
export const archivePath = (daily: Daily, date?: string): string =>
  `/daily/archive?${queryOf(daily)}${date ? `&month=${date.slice(0, 7)}` : ''}`;
