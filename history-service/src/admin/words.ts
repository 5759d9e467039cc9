// Allowed and blocked words, and hidden meanings.
import type { NewRuling, WordRuling } from '@reverse-hangman/shared/contracts/moderation';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { fold, normalise } from '@reverse-hangman/shared/letters/fold';
import { limits } from '@reverse-hangman/shared/limits';
import { pageUpTo, positionIn } from '@reverse-hangman/shared/node/paging';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { adminWordsApi } from '@reverse-hangman/shared/routes/admin-moderation';
import type { wordsInternalApi } from '@reverse-hangman/shared/routes/words';
import { isUploadId } from '@reverse-hangman/shared/word-lists';
import type { Router } from 'express';
import * as z from 'zod';
import type { Connection } from '../database/database';
import type { AdminParts } from './parts';
import { adminRouterFor, type Acting } from './router';
import { makeWayFor, subjectOf, type Ruling } from './rulings';

type Ruled = Omit<WordRuling, 'id' | 'at'>;

const shown = (row: Ruling): WordRuling => ({ ...row, at: row.at.toISOString() }) as WordRuling;

export async function ruledOf(
  parts: AdminParts,
  { dictionary, word, ruling }: NewRuling,
): Promise<Ruled> {
  if (isUploadId(dictionary))
    throw new ProblemError('invalid-request', "dictionary: a player's own list is theirs to edit.");
  const { language } = await parts.words<typeof wordsInternalApi>()('GET /dictionaries/:id', {
    id: dictionary,
  });
  const alphabet = alphabetOf(language);
  const letters = fold(word, alphabet)?.letters.join('');
  if (!letters)
    throw new ProblemError('not-a-letter', "A word is made of its dictionary's letters.");
  const spelling = normalise(word, alphabet).trim();
  // A few signs stand for many letters.
  if (Math.max(letters.length, spelling.length) > limits.wordLength)
    throw new ProblemError('invalid-request', 'word: is too long.');
  return { dictionary, language, letters, word: spelling, ruling };
}

async function requireRoom(connection: Connection, { dictionary, ruling }: Ruled): Promise<void> {
  const full = (what: string): ProblemError =>
    new ProblemError('forbidden', `There may be ${what}. Undo one first.`, { reason: 'quota' });
  if ((await connection.wordRuling.count()) >= limits.wordRulings)
    throw full(`${limits.wordRulings} rulings on words`);
  const alike = await connection.wordRuling.count({ where: { dictionary, ruling } });
  if (ruling === 'allow' && alike >= limits.allowedWords)
    throw full(`${limits.allowedWords} allowed words in a dictionary`);
}

/** It is safe to repeat. */
export async function ruleOnWord(
  parts: AdminParts,
  asked: NewRuling,
  log: Acting['log'],
): Promise<WordRuling> {
  const ruled = await ruledOf(parts, asked);
  const { dictionary, letters, ruling } = ruled;
  const row = await parts.archive.write(async (transaction) => {
    const same = await transaction.wordRuling.findFirst({ where: { dictionary, letters, ruling } });
    if (same) return same;
    await makeWayFor(transaction, ruled);
    await requireRoom(transaction, ruled);
    const at = new Date(parts.archive.now());
    const made = await transaction.wordRuling.create({ data: { ...ruled, at } });
    await log(ruling === 'hide-meaning' ? ruling : `${ruling}-word`, subjectOf(made), transaction);
    return made;
  });
  return shown(row);
}

export const wordRoutes = (parts: AdminParts): Router =>
  adminRouterFor(adminWordsApi, parts, {
    async 'GET /admin/words'({ query: { cursor, limit } }) {
      const rows = await parts.archive.database.wordRuling.findMany({
        where: { id: { lt: positionIn(z.int32(), cursor) } },
        orderBy: { id: 'desc' },
        take: limit + 1,
      });
      return pageUpTo(limit, rows.map(shown), ({ id }) => id);
    },
    'POST /admin/words': ({ body, log }) => ruleOnWord(parts, body, log),
    'DELETE /admin/words/:id': ({ id, log }) =>
      parts.archive.write(async (transaction) => {
        const row = await transaction.wordRuling.findUnique({ where: { id } });
        const { count } = await transaction.wordRuling.deleteMany({ where: { id } });
        if (row && count > 0) await log('undo-ruling', subjectOf(row), transaction);
      }),
  });
