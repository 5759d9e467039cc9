import { creditFor, type Explained } from '@reverse-hangman/shared/credit';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { Client } from '../client';
import { flow } from '../terminal/layout';
import type { Block } from '../terminal/terminal';

/** Goes under a meaning. A terminal makes a link of an address that is written out. */
export function creditLines(
  { t, paint }: Client,
  word: Explained,
  language: Language,
  columns: number,
): Block {
  const credit = creditFor(word, language);
  if (!credit) return [];
  const { source, licence, url } = credit;
  const pieces = [`${t('dictionaries.credit', { source })}, ${licence}:`, url];
  return flow(pieces, columns).map((line) => paint('faint', line));
}
