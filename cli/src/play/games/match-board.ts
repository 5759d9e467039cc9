// The pictures of Reverse Hangman: a round in play, a finished one, and the score.
import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { meaningOf } from '@reverse-hangman/shared/credit';
import { commitmentTo } from '@reverse-hangman/shared/games/commitment';
import type { Drawing } from '@reverse-hangman/shared/games/drawing';
import type {
  FinishedRoundView,
  ViewWithWord,
} from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { about, seatName } from '@reverse-hangman/shared/seats';
import { alphabetOfMatch } from '@reverse-hangman/shared/letters/alphabet';
import type { Client } from '../client';
import { drawingFor, rescue } from '../drawings/choice';
import type { Face } from '../drawings/gallows';
import { beside, excerpt, flow, gutter, stack, table, widthOf, wrap } from '../terminal/layout';
import type { Block, Size } from '../terminal/terminal';
import { blankRows, clueLines } from './leads';
import { capital, creditLines, inSentence, keyboard, livesLine, patternMarks } from './letters';
import { tiebreakNews } from './tiebreak';

export type Match = GameOf<'reverse-hangman'>;

const barLength = 12;

export function scoreLine(client: Client, game: Match, columns: number): Block {
  const { t, paint } = client;
  const { score, guesser } = game.view;
  const sides = score.map((count, seat) => {
    const role = t(`match.roles.${seat === guesser ? 'guesser' : 'wordmaster'}`);
    const name = paint('strong', seatName(client, game, seat));
    const points = paint('prize', t('match.points', { count }));
    return game.result ? `${name}: ${points}` : `${name} ${paint('faint', `(${role})`)}: ${points}`;
  });
  return flow(sides, columns, '     ');
}

function faceIn({ guessed, pattern, lives }: ViewWithWord, toGoal: number): Face {
  const last = guessed.at(-1);
  if (last === undefined) return 'calm';
  if (pattern.includes(last) && toGoal > 0) return 'hurt';
  if (toGoal === 0) return 'free';
  return lives === 1 ? 'scared' : 'relieved';
}

function goalLine({ t, paint }: Client, view: ViewWithWord, toGoal: number): string {
  if (toGoal === 0) {
    const text = view.doubled ? `${t('board.reached')} ${t('board.doubled')}` : t('board.reached');
    return paint('good', text);
  }
  const done = Math.floor((barLength * view.guessed.length) / (view.guessed.length + toGoal));
  const bar = paint('good', '█'.repeat(done)) + paint('faint', '░'.repeat(barLength - done));
  return `${bar}  ${t('board.toGoal', { count: toGoal })}`;
}

export function roundInPlay(
  client: Client,
  view: ViewWithWord,
  drawing: Drawing,
  size: Size,
): Block[] {
  const { t, paint } = client;
  const { columns } = size;
  const clue = view.tiebreak ? [] : clueLines(client, view, columns);
  const rows = size.rows - clue.length;
  const { guessed, pattern, language, remaining, goal, secret } = view;
  const toGoal = Math.max(remaining - goal + 1, 0);
  const safe = guessed.filter((letter) => !pattern.includes(letter)).length;
  const picture = rescue(client, toGoal ? safe / (safe + toGoal) : 1, {
    drawing,
    face: faceIn(view, toGoal),
    rows,
  });
  const width = columns - widthOf(picture) - gutter;

  const last = guessed.at(-1) ?? '';
  const letter = capital(last, language);
  const news = pattern.includes(last)
    ? paint('bad', t('board.hit', { letter }))
    : paint('good', t('board.safe', { letter }));
  const board = [
    blankRows(client, view, patternMarks(client, view), width),
    [
      livesLine(client, view),
      goalLine(client, view, toGoal),
      paint('faint', t('board.goal', { remaining, goal })),
    ],
    keyboard(client, view, 'bad', width, alphabetOfMatch(view).letters),
  ];
  return [
    beside(picture, stack(board, rows - 5)),
    ...(clue.length > 0 ? [clue] : []),
    flow(
      [
        last && news,
        secret ? paint('faint', t('terminal.table.secret', { word: inSentence(secret) })) : '',
      ].filter(Boolean),
      columns,
      '   ',
    ),
  ];
}

/** `witnessed` is the commitment as it was shown while the round was on. */
export function roundEnd(
  client: Client,
  game: Match,
  round: FinishedRoundView,
  witnessed: string | undefined,
  { columns, rows }: Size,
): Block {
  const { t, paint } = client;
  const { word, salt, outcome, points, tiebreak } = round;
  const face = points > 0 ? 'free' : outcome === 'failed-clean-sweep' ? 'soaked' : 'hanged';
  const drawing = drawingFor(client, game.settings);
  const picture = rescue(client, face === 'hanged' ? 0 : 1, {
    drawing,
    face: outcome ? face : 'calm',
    rows,
  });
  const width = columns - widthOf(picture) - gutter;

  const scored = t('prompt.scored', {
    ...about(client, game, round.guesser),
    points: t('match.points', { count: points }),
  });
  const name = paint(
    points > 0 ? 'good' : 'bad',
    t(`outcomes.${outcome ?? 'unfinished'}`, { context: drawing }),
  );
  const seal =
    commitmentTo(word, salt) === (witnessed ?? round.commitment)
      ? paint('faint', t(witnessed ? 'seal.kept' : 'seal.recorded'))
      : paint('bad', `! ${t('seal.broken')}`);
  const { language } = game.view;
  const letters = round.guesses.map((one) =>
    round.pattern.includes(one)
      ? paint('bad', `(${capital(one, language)})`)
      : capital(one, language),
  );
  const parts = [
    [
      ...wrap(`${name}. ${round.timedOut ? t('prompt.timedOut', { scored }) : scored}`, width),
      ...wrap(tiebreak ? tiebreakNews(client, game, tiebreak) : '', width),
    ],
    [
      ...wrap(
        t('board.word', { cells: paint('strong', inSentence(round.written ?? word)) }),
        width,
      ),
      ...excerpt(paint('faint', meaningOf(round) ?? ''), width, 2),
      ...creditLines(client, round, language, width),
    ],
    [...flow(letters, width), ...wrap(seal, width)],
  ];
  return beside(picture, stack(parts, rows - 5));
}

/** The latest finished rounds, as many as fit. */
export function roundsTable(client: Client, game: Match, rows: number): Block {
  const { t, paint } = client;
  const lines = table(
    game.view.rounds.map(({ word, written = word, guesser, outcome, points }, index) => [
      paint('faint', `${index + 1}.`),
      paint('prize', t('rounds.points', { points })),
      seatName(client, game, guesser),
      t(`outcomes.${outcome ?? 'unfinished'}`, { context: drawingFor(client, game.settings) }),
      inSentence(written),
    ]),
  );
  return rows > 0 ? lines.slice(-rows) : [];
}
