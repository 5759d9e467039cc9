import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { Thinking } from '@reverse-hangman/shared/games/hangman/contract';
import { remarkOn, type Mood } from '@reverse-hangman/shared/games/hangman/villain/remarks';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { resultText, seatToPlay } from '@reverse-hangman/shared/seats';
import type { Client } from '../client';
import { drawingFor } from '../drawings/choice';
import { bubbleEdges, drawBubble, drawVillain } from '../drawings/villain';
import { beside, flow, gutter, widthOf, wrap } from '../terminal/layout';
import type { Block } from '../terminal/terminal';
import { hangmanBoard, wordNote } from './hangman-board';
import { capital, inSentence } from './letters';
import type { Scene, Stage } from './stage';

type Challenge = GameOf<'hangman'>;

const msPerCharacter = 28;
const readingMs = 1400;

const levelOf = ({ seats, view }: Challenge): Level => seats[view.guesser]?.computer ?? 'medium';

const nameOf = ({ t }: Client, game: Challenge): string =>
  t(`villain.characters.${levelOf(game)}.name`);

function remark({ t }: Client, game: Challenge): { mood: Mood; text: string } {
  const { view } = game;
  const { mood, key, values } = remarkOn({ gameId: game.id, level: levelOf(game), view });
  const letter = capital(values.letter, view.language);
  return { mood, text: t(key, { letter, word: inSentence(values.word) }) };
}

function thoughts(client: Client, thinking: Thinking, language: Language, columns: number): Block {
  const { t, paint } = client;
  const letters = thinking.letters.map(
    ({ letter, chance }) =>
      `${paint('villain', capital(letter, language))} ${t('chance.exact', { chance })}`,
  );
  const slip = thinking.mistake ? [paint('faint', t('hangman.thinking.mistake'))] : [];
  return flow(
    [t('terminal.villain.words', { count: thinking.words }), ...letters, ...slip],
    columns,
    '  ',
  );
}

function task(client: Client, game: Challenge): Pick<Scene, 'prompt' | 'turn'> {
  const { t } = client;
  const { outcome, guessed, pattern, language } = game.view;
  if (game.result) {
    const gaveTheWord = game.yourSeats.length > 0;
    return {
      prompt:
        outcome && gaveTheWord
          ? t(`terminal.villain.${outcome}`)
          : resultText(client, game, game.result),
    };
  }
  if (seatToPlay(game) !== undefined) {
    return {
      prompt: t('hangman.prompt.challenge', { name: nameOf(client, game) }),
      turn: { asks: 'word', move: (word) => ({ type: 'word', word }) },
    };
  }
  const last = guessed.at(-1);
  if (last === undefined) return { prompt: t('terminal.villain.begins') };
  const letter = capital(last, language);
  return { prompt: t(pattern.includes(last) ? 'board.hit' : 'hangman.miss', { letter }) };
}

export function villainStage(client: Client): Stage<'hangman'> {
  const { t, paint, options } = client;
  /** The latest version whose remark has been typed out. */
  let spoken = -1;

  function scene(game: Challenge): Scene {
    const { view } = game;
    const { typewriter, thinking } = options.get();
    const { mood, text } = remark(client, game);
    const isNew = game.version > spoken;
    spoken = game.version;
    return {
      place: `${nameOf(client, game)} (${t(`levels.${levelOf(game)}`)})`,
      motionMs: typewriter && isNew ? text.length * msPerCharacter : undefined,
      body({ columns, rows }, progress) {
        const face = drawVillain(levelOf(game), mood, paint);
        const width = columns - widthOf(face) - gutter;
        const inside = width - bubbleEdges;
        const bubble = drawBubble(wrap(text, inside), inside, progress);
        const panel =
          thinking && view.thinking ? thoughts(client, view.thinking, view.language, width) : [];
        const space = { columns, rows: rows >= 30 ? rows : rows - face.length };
        return [
          beside(face, [...bubble, ...panel]),
          hangmanBoard(client, view, space, {
            withKeys: false,
            drawing: drawingFor(client, game.settings),
          }),
          wordNote(client, view, columns),
        ];
      },
      ...task(client, game),
    };
  }

  return {
    scene,
    async pass(_before, after, show) {
      const typing = scene(after);
      const still = { ...typing, motionMs: undefined };
      if (typing.motionMs) await show(typing, typing.motionMs);
      if (!after.result) await show(still, typing.motionMs ? readingMs : 1.5 * readingMs);
    },
  };
}
