import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { contextOf } from '../../play/challenges/board';
import { Written } from '../../play/letters/marked-letter';

export type Words = Pick<Challenge, 'kind' | 'language' | 'words'>;

/** A Hashi board has no word, and a party's is unknown until it is revealed. */
export const wordAt = (
  { language, words }: Words,
  number: number,
): Words['words'][0] | undefined =>
  language ? words.find((one) => one.number === number) : undefined;

export function wordName(t: TFunction, challenge: Words, number: number): string {
  const found = wordAt(challenge, number);
  if (!found) return t('homework.grid.numbered', { ...contextOf(challenge.kind), number });
  return found.written ?? found.word;
}

export function WordName({ of, number }: { of: Words; number: number }): ReactNode {
  const name = wordName(useTranslation().t, of, number);
  return of.language && wordAt(of, number) ? (
    <Written language={of.language}>{name}</Written>
  ) : (
    name
  );
}
