import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { BoxOpening } from '@reverse-hangman/shared/games/hangman/contract';
import { boxCount } from '@reverse-hangman/shared/games/hangman/terms';
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import { about, isSharedDevice, resultText, seatToPlay } from '@reverse-hangman/shared/seats';
import type { Client } from '../client';
import { drawingFor } from '../drawings/choice';
import { languageName } from '../menus/dictionaries';
import { categoryName } from '../menus/settings';
import { beside, chunks, cut, pad, widthOf, wrap } from '../terminal/layout';
import type { Ink, Paint } from '../terminal/paint';
import { solveKey, type Block } from '../terminal/terminal';
import { hangmanBoard, wordNote, wordRows } from './hangman-board';
import { capital, inSentence } from './letters';
import type { Scene, Stage, Turn } from './stage';

type Hangman = GameOf<'hangman'>;
type View = ViewOf<'hangman'>;

const boxNumbers = Array.from({ length: boxCount }, (_box, index) => index + 1);
const revealMs = { motion: 1600, online: 3000 };

/** The picked box shakes, then opens, and then so do the others. */
function boxes({ t, paint }: Client, opened: BoxOpening | null, progress: number): Block {
  const box = (number: number): Box => {
    const isPicked = number === opened?.box;
    if (!opened || progress < (isPicked ? 0.5 : 1)) {
      const label = isPicked ? '? '.repeat(1 + progress * 6).trim() : String(number);
      return { label, ink: isPicked ? 'prize' : 'accent', isPicked };
    }
    const prize = opened.contents[number - 1];
    const ink = isPicked ? 'prize' : prize ? 'accent' : 'faint';
    return {
      label: t(prize ? `hangman.powerUps.${prize}.name` : 'hangman.boxes.empty'),
      ink,
      isPicked,
    };
  };
  return drawBoxes(boxNumbers.map(box), paint);
}

function effectsText({ t }: Client, { effects, revealed, box }: BoxOpening): string {
  const [prize, brought] = effects;
  const name = (one: string): string => t(`hangman.powerUps.${one}.name`);
  const effect = (one: string): string => t(`hangman.effects.${one}`, { count: revealed.length });
  if (!prize) return `${t('hangman.boxes.foundNothing', { box })} ${effect('empty')}`;

  const found = t('hangman.boxes.found', { box, powerUp: name(prize) });
  if (prize !== 'chance') return `${found} ${effect(prize)}`;
  if (!brought || brought === 'chance') return `${found} ${t('hangman.effects.chance.nothing')}`;
  const roll =
    brought === 'life-lost'
      ? t('hangman.effects.chance.bad')
      : t('hangman.effects.chance.good', { powerUp: name(brought) });
  return `${found} ${roll} ${effect(brought)}`;
}

function guessText({ t, paint }: Client, before: View, after: View): string {
  const missed = (text: string): string =>
    before.protected ? `${paint('bad', text)} ${t('hangman.shield.used')}` : paint('bad', text);

  const whole = after.wordGuesses?.[before.wordGuesses?.length ?? 0];
  if (whole?.hit) return paint('good', t('hangman.solve.right'));
  if (whole?.word) return missed(t('hangman.solve.wrong', { word: inSentence(whole.word) }));
  if (whole) return missed(t('hangman.solve.wrongUnseen'));

  const guess = after.guessed[before.guessed.length];
  if (guess === undefined) return '';
  const letter = capital(guess, after.language);
  return after.pattern.includes(guess)
    ? paint('good', t('board.hit', { letter }))
    : missed(t('hangman.miss', { letter }));
}

/** A whole word is marked as one, so that two letters typed in haste cost nothing. */
const guessing: Turn = {
  asks: 'letter',
  move: (typed) =>
    typed.startsWith(solveKey)
      ? { type: 'solve', word: typed.slice(solveKey.length) }
      : { type: 'guess', letter: typed },
};

/** For the player whose turn it is. */
function tipFor(client: Client, game: Hangman): string {
  const { t } = client;
  const { phase, language, superBlank } = game.view;
  if (seatToPlay(game) === undefined) return '';
  if (phase === 'choosing')
    return t('hangman.choosing.hint', { language: languageName(language, client.language()) });
  return superBlank === null
    ? t('terminal.hangman.solve', { solveKey })
    : t('terminal.hangman.superBlank');
}

function task(client: Client, game: Hangman): Pick<Scene, 'prompt' | 'turn'> {
  const { t } = client;
  const { phase, outcome, guesser } = game.view;
  if (game.result) {
    const { reason } = game.result;
    return {
      prompt:
        outcome && reason === outcome
          ? t(`play.${outcome}`, about(client, game, guesser))
          : resultText(client, game, game.result),
    };
  }
  const seat = seatToPlay(game);
  const key = phase === 'choosing' ? 'prompt.choosing' : `hangman.prompt.${phase}`;
  const prompt = t(key, about(client, game, seat ?? game.toMove[0] ?? 0));
  if (seat === undefined) return { prompt };
  switch (phase) {
    case 'choosing': {
      const hidden = isSharedDevice(game);
      return { prompt, turn: { asks: 'word', hidden, move: (word) => ({ type: 'word', word }) } };
    }
    case 'boxes':
      return {
        prompt,
        turn: { asks: 'number', moves: boxNumbers.map((box) => ({ type: 'box', box })) },
      };
    default:
      return { prompt, turn: guessing };
  }
}

export function hangmanStage(client: Client): Stage<'hangman'> {
  const { t, paint } = client;
  let news = '';

  function scene(game: Hangman): Scene {
    const { view } = game;
    const tip = tipFor(client, game);
    return {
      place: view.category ? categoryName(client, view.category) : undefined,
      body: ({ columns, rows }) =>
        view.phase === 'boxes'
          ? [
              wordRows(client, view, columns),
              boxes(client, null, 0),
              wrap(t('hangman.boxes.odds'), columns),
            ]
          : [
              hangmanBoard(
                client,
                view,
                { columns, rows },
                { withKeys: true, drawing: drawingFor(client, game.settings) },
              ),
              [...wrap(news || paint('faint', tip), columns), ...wordNote(client, view, columns)],
            ],
      ...task(client, game),
    };
  }

  return {
    scene,
    async pass(before, after, show) {
      const { opened } = after.view;
      if (before.view.phase !== 'boxes' || !opened) {
        news = guessText(client, before.view, after.view);
        return;
      }
      news = paint('prize', effectsText(client, opened));
      const body: Scene['body'] = ({ columns }, progress) => [
        wordRows(client, (progress < 0.5 ? before : after).view, columns),
        boxes(client, opened, progress),
        progress < 0.5 ? [' '] : wrap(news, columns),
      ];
      const ms = after.opponent === 'online' ? revealMs.online : Infinity;
      await show({ place: scene(after).place, body, motionMs: revealMs.motion }, ms);
    },
  };
}

interface Box {
  label: string;
  ink: Ink;
  /** Drawn with a double line. */
  isPicked: boolean;
}

const inside = 16;

function drawBox({ label, ink, isPicked }: Box, paint: Paint): Block {
  const text = cut(label, inside);
  const middle = pad(' '.repeat((inside - widthOf([text])) / 2) + text, inside);
  const lines = isPicked
    ? [`╔${'═'.repeat(inside)}╗`, `║${middle}║`, `╚${'═'.repeat(inside)}╝`]
    : [`╭${'─'.repeat(inside)}╮`, `│${middle}│`, `╰${'─'.repeat(inside)}╯`];
  return lines.map((line) => paint(ink, line));
}

const drawBoxes = (boxes: Box[], paint: Paint): Block =>
  chunks(boxes, 3).flatMap((row) => row.map((box) => drawBox(box, paint)).reduce(beside));
