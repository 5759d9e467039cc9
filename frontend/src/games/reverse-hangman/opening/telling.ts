import type { ViewWithWord } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isHit } from '../../../play/board/marks';
import { letterRow } from '../../../play/letters/writing';
import type { Opening } from './use-opening';

interface Telling {
  announcement: string | undefined;
  note: string | undefined;
}

/** The stage's live regions stand still during a run, and then tell all of it at once. */
export function useTelling(
  { stop, ended }: Opening,
  view: ViewWithWord | undefined,
  { announcement, note }: Telling,
): Telling {
  const { t } = useTranslation();
  const [held, hold] = useState(note);
  if (stop) return { announcement: undefined, note: held };
  if (held !== note) hold(note);

  if (!view || !ended || ended.played.length < 2) return { announcement, note };
  const safe = ended.played.filter((letter) => !isHit(view, letter));
  const summary = t('opening.summary', { letters: letterRow(safe, view.language) });
  return { announcement: `${summary} ${announcement}`, note };
}
