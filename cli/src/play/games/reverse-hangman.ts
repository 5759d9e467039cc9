import type { TiebreakView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import {
  distinctLetterRange,
  pointsFor,
} from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { about, isSharedDevice, resultText, seatToPlay } from '@reverse-hangman/shared/seats';
import type { Client } from '../client';
import { drawingFor, rescue } from '../drawings/choice';
import { roomyRows } from '../drawings/gallows';
import { hashiScenes } from '../hashi/stage';
import { beside, gutter, heightOf, stack, widthOf, wrap } from '../terminal/layout';
import type { Block, Size } from '../terminal/terminal';
import { patternMarks, spell } from './letters';
import { roundEnd, roundInPlay, roundsTable, scoreLine, type Match } from './match-board';
import { isDealt } from './names';
import type { Scene, Stage, Turn } from './stage';
import { tiebreakScene } from './tiebreak';

/** For each of the computer's moves, and for a round's end. Online, somebody's clock is running. */
const paceMs = { offline: { move: 650, end: Infinity }, online: { move: 200, end: 3000 } };

function decision({ t }: Client, { offer }: Match['view']): Turn {
  const points = (count: number): string => t('match.points', { count });
  const [best = 0, fallback] = offer?.continue.map((outcome) => pointsFor[outcome]) ?? [];
  const risk = t('decision.continueNote', {
    context: fallback === undefined ? undefined : 'fallback',
    points: fallback,
  });
  return {
    asks: 'number',
    moves: [{ type: 'bank' }, { type: 'continue' }],
    labels: [
      `${t('decision.bank')}: ${points(offer ? pointsFor[offer.bank] : 0)}`,
      `${t('decision.continue')}: ${points(best)} (${risk})`,
    ],
  };
}

function task(client: Client, game: Match): Pick<Scene, 'prompt' | 'turn'> {
  const { t } = client;
  const { view } = game;
  // One round against nobody has no winner.
  if (game.result && isDealt(game))
    return game.result.reason === 'resignation'
      ? { prompt: t('play.resigned', { context: 'you' }) }
      : {};
  if (game.result) return { prompt: resultText(client, game, game.result) };
  const seat = seatToPlay(game);
  const name = view.phase === 'guessing' && view.doubled ? 'doubled' : view.phase;
  const prompt = t(`prompt.${name}`, about(client, game, seat ?? game.toMove[0] ?? 0));
  if (seat === undefined) return { prompt };
  switch (view.phase) {
    case 'choosing':
      return {
        prompt: `${prompt} ${t('terminal.match.wordRule', { ...distinctLetterRange })}`,
        turn: {
          asks: 'word',
          hidden: isSharedDevice(game),
          move: (word) => ({ type: 'word', word }),
        },
      };
    case 'deciding':
      return { prompt, turn: decision(client, view) };
    default:
      return { prompt, turn: { asks: 'letter', move: (letter) => ({ type: 'guess', letter }) } };
  }
}

export function reverseHangmanStage(client: Client): Stage<'reverse-hangman'> {
  const { t, paint, terminal } = client;
  /** By round: the first commitment that was seen. */
  const witnessed = new Map<number, string>();
  const hashiScene = hashiScenes(client);
  let isSkipping = false;

  function witness({ view: { round, commitment } }: Match): void {
    if (commitment && !witnessed.has(round)) witnessed.set(round, commitment);
  }

  function board(game: Match, space: Size): Block[] {
    const { view } = game;
    const { columns, rows } = space;
    const drawing = drawingFor(client, game.settings);
    if (view.commitment !== null) return roundInPlay(client, view, drawing, space);
    const last = view.rounds.at(-1);
    if (last) return [roundEnd(client, game, last, witnessed.get(view.rounds.length), space)];
    const picture = rescue(client, 0, { drawing, face: 'calm', rows });
    const pitch = t('home.pitch', { context: drawing });
    return [beside(picture, ['', ...wrap(pitch, columns - widthOf(picture) - gutter)])];
  }

  function photoFinish(game: Match, tiebreak: TiebreakView): Scene {
    const { view } = game;
    const { body, prompt, turn } = tiebreakScene(client, game, tiebreak, hashiScene);
    const name = paint('prize', t(`kinds.${tiebreak.kind}`));
    return {
      body({ columns, rows }, progress) {
        const above = [
          scoreLine(client, game, columns),
          spell(patternMarks(client, view), view.language, columns),
          wrap(`${t('board.photoFinish')}: ${name}`, columns),
        ];
        return [...above, ...body({ columns, rows: rows - heightOf(above) }, progress)];
      },
      prompt: t('prompt.tiebreak', { task: prompt }),
      turn,
    };
  }

  function scene(game: Match): Scene {
    witness(game);
    const { round, tiebreak } = game.view;
    const { rounds } = game.settings;
    const place = isDealt(game)
      ? undefined
      : t(game.result ? 'match.over' : 'match.round', { round, rounds });
    if (tiebreak && !game.result) return { place, ...photoFinish(game, tiebreak) };
    return {
      place,
      body(space) {
        if (isDealt(game)) return board(game, space);
        const blocks = [scoreLine(client, game, space.columns), ...board(game, space)];
        const isCrowded = game.view.commitment !== null && space.rows < roomyRows;
        if (isCrowded) return blocks;
        return [...blocks, roundsTable(client, game, space.rows - stack(blocks).length - 2)];
      },
      ...task(client, game),
    };
  }

  return {
    scene,
    async pass(before, after, show) {
      witness(after);
      const pace = paceMs[before.opponent === 'online' ? 'online' : 'offline'];
      const { phase, rounds, tiebreak } = before.view;
      const isComputers = before.toMove.every((seat) => before.seats[seat]?.computer);
      if (!isComputers || tiebreak?.kind === 'hashi') isSkipping = false;
      else if (phase === 'choosing' && rounds.length > 0)
        await show({ ...scene(before), prompt: t('match.begun') }, pace.end);
      else if (terminal.animated && !isSkipping) isSkipping = await show(scene(before), pace.move);
    },
  };
}
