// What a guesser is told besides the blanks.
import type { Leads } from '@reverse-hangman/shared/contracts/wording';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { Client } from '../client';
import { excerpt } from '../terminal/layout';
import type { Block } from '../terminal/terminal';
import { inSentence, spell } from './letters';

/** The marks of a word, after its article. */
export function blankRows(
  { paint }: Client,
  { article, language }: Leads & { language: Language },
  marks: string[],
  columns: number,
): Block {
  if (!article) return spell(marks, language, columns);
  return spell([paint('faint', `${article} `), ...marks], language, columns - article.length);
}

export const clueLines = ({ t, paint }: Client, { clue }: Leads, columns: number): Block =>
  clue ? excerpt(`${paint('faint', `${t('board.clue')}:`)} ${inSentence(clue)}`, columns, 4) : [];
