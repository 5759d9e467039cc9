// The picture of a game of Hangman, whoever guesses.
import { meaningOf } from '@reverse-hangman/shared/credit';
import type { Drawing } from '@reverse-hangman/shared/games/drawing';
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import type { Client } from '../client';
import { peril } from '../drawings/choice';
import type { Face } from '../drawings/gallows';
import { beside, excerpt, flow, gutter, stack, widthOf, wrap } from '../terminal/layout';
import type { Block, Size } from '../terminal/terminal';
import { blankRows, clueLines } from './leads';
import { capital, creditLines, inSentence, keyboard, livesLine, patternMarks } from './letters';

type View = ViewOf<'hangman'>;

/** Once the game is over, the letters that were not found are there in small print. */
export function wordRows(client: Client, view: View, columns: number): Block {
  const { paint } = client;
  const { pattern, superBlank, language, word } = view;
  const cells = fold(word ?? '', alphabetOf(language))?.cells;
  const marks = patternMarks(client, view).map((mark, index) => {
    if (pattern[index] !== null) return mark;
    const missed = cells?.[index];
    if (missed) return paint('bad', inSentence(missed));
    return index === superBlank ? paint('prize', '*') : mark;
  });
  return blankRows(client, view, marks, columns);
}

function faceIn({ outcome, lives, guessed, pattern }: View): Face {
  if (outcome === 'hanged') return 'hanged';
  if (lives <= 2) return 'scared';
  return pattern.includes(guessed.at(-1) ?? '') ? 'relieved' : 'calm';
}

export function hangmanBoard(
  client: Client,
  view: View,
  size: Size,
  { withKeys, drawing }: { withKeys: boolean; drawing: Drawing },
): Block {
  const { t, paint } = client;
  const { guessed, pattern, language } = view;
  const { columns } = size;
  const rows = size.rows - (view.word === null ? clueLines(client, view, columns).length : 0);
  const face = view.outcome === 'solved' && withKeys ? 'free' : faceIn(view);
  const picture = peril(client, view, { drawing, face, rows });
  const width = columns - widthOf(picture) - gutter;
  const misses = guessed.filter((one) => !pattern.includes(one));
  const wrongWords = view.wordGuesses?.filter(({ hit }) => !hit).length ?? 0;
  const letters = paint(
    'bad',
    [
      ...misses.map((one) => capital(one, language)),
      ...(wrongWords > 0 ? [`(${t('hangman.solve.count', { count: wrongWords })})`] : []),
    ].join(' '),
  );
  const shield = view.protected ? [paint('good', `[${t('hangman.powerUps.shield.name')}]`)] : [];
  const parts = [
    wordRows(client, view, width),
    [
      ...flow([livesLine(client, view), ...shield], width, '  '),
      ...wrap(letters && t('terminal.hangman.misses', { letters }), width),
    ],
    withKeys && view.phase === 'guessing' ? keyboard(client, view, 'good', width) : [],
  ];
  return beside(picture, stack(parts, Math.max(rows - 4, picture.length)));
}

/** The word and its meaning at the end, and before that the clue, and the secret for whoever gave it. */
export function wordNote(client: Client, view: View, columns: number): Block {
  const { t, paint } = client;
  const { word, secret } = view;
  const definition = meaningOf(view);
  if (word === null)
    return [
      ...clueLines(client, view, columns),
      ...wrap(
        secret ? paint('faint', t('terminal.table.secret', { word: inSentence(secret) })) : '',
        columns,
      ),
    ];
  const named = t('board.word', { cells: paint('strong', inSentence(view.written ?? word)) });
  return [
    ...excerpt(definition ? `${named} ${paint('faint', `– ${definition}`)}` : named, columns, 2),
    ...creditLines(client, view, view.language, columns),
  ];
}
