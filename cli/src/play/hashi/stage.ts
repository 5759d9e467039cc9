import type { GameOf, GameResult, Move } from '@reverse-hangman/shared/contracts/game';
import { at, pointOf, type Bridge } from '@reverse-hangman/shared/games/hashi/board';
import type { DeadEnd, HashiHint } from '@reverse-hangman/shared/games/hashi/contract';
import { claimText, pairsOf } from '@reverse-hangman/shared/games/hashi/hint-text';
import { islandAt, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { spacedNumber } from '@reverse-hangman/shared/games/hashi/notation/board-number';
import {
  closedOff,
  countsOf,
  needsOf,
  type Counts,
} from '@reverse-hangman/shared/games/hashi/position';
import type { MoveOf, ViewOf } from '@reverse-hangman/shared/games/registry';
import { resultText, seatName, seatToPlay } from '@reverse-hangman/shared/seats';
import type { Client } from '../client';
import { drawIslands } from '../drawings/islands';
import { isDealt, type Seating } from '../games/names';
import type { Scene, Stage } from '../games/stage';
import { beside, flow, gutter, stack, widthOf } from '../terminal/layout';
import type { Block, Size } from '../terminal/terminal';
import type { Translate } from '../texts';
import { cellName, columnName, spanName } from './cells';
import { movesAt, openEditor, type Editor } from './editor';
import { raceNews, standing, standings } from './race';

type View = ViewOf<'hashi'>;

/** `wrapMove` is null for who only looks on. */
export type HashiScene = (
  game: Seating,
  view: View,
  wrapMove: ((move: MoveOf<'hashi'>) => Move) | null,
) => Scene;

export function shapeName(
  { t }: Client,
  { width, height, difficulty }: Record<string, unknown>,
): string {
  const size = `${String(width)}×${String(height)}`;
  return typeof difficulty === 'string'
    ? `${size}, ${t(`hashi.board.levels.${difficulty}`)}`
    : size;
}

function task({ t, terminal }: Client, editor: Editor, view: View): string {
  const { layout, island } = editor;
  const counts = countsOf(layout, view.bridges);
  if (view.hint) return hintText(t, layout, counts, view.hint);
  if (editor.isBuilding) return t('terminal.hashi.whichWay');
  const nameOf = (one: number): string => cellName(pointOf(at(layout.islands, one)));
  const [group] = closedOff(layout, counts);
  const warning = group ? t('terminal.hashi.closedOff', { cell: nameOf(at(group, 0)) }) : '';
  const need = at(needsOf(layout, counts), island);
  const state = need > 0 ? 'open' : need < 0 ? 'overfull' : 'finished';
  const text = terminal.animated
    ? t(`terminal.hashi.island.${state}`, { cell: nameOf(island), bridges: Math.abs(need) })
    : t('terminal.hashi.prompt');
  return `${text} ${warning}`.trim();
}

const resumes = ['', 'p'];

function pausedScene({ t }: Client, resume: Move | undefined): Scene {
  const title = t('hashi.game.pause.title');
  if (!resume) return { body: () => [], prompt: title };
  return {
    body: () => [[title]],
    prompt: t('terminal.hashi.paused'),
    turn: {
      asks: 'bridge',
      moves: (line) => (resumes.includes(line.toLowerCase()) ? [resume] : []),
    },
  };
}

/** A board with its race and its keys: for a game of its own, and for a tiebreak. */
export function hashiScenes(client: Client): HashiScene {
  const { t, paint, terminal } = client;
  let kept: { boardId: string; editor: Editor } | undefined;
  let hints = 0;

  function editorFor(boardId: string, view: View): Editor {
    if (kept?.boardId !== boardId) kept = { boardId, editor: openEditor(view) };
    const { editor } = kept;
    const place = view.hints > hints && (view.hint?.island ?? view.hint?.bridges[0]?.from);
    if (place) editor.island = islandAt(editor.layout, place) ?? editor.island;
    hints = view.hints;
    return editor;
  }

  return (game, view, wrapMove) => {
    const { boardId, racers } = view;
    const isRace = racers.length > 1;
    const table = isRace ? standings(client, game, racers) : [];
    if (view.phase === 'paused') return pausedScene(client, wrapMove?.({ type: 'resume' }));
    if (boardId === null) return { body: () => [table], prompt: t('terminal.hashi.countdown') };

    const editor = editorFor(boardId, view);
    const isOver = view.phase === 'over';
    const own = racers[game.yourSeats[0] ?? -1];
    const picture = {
      layout: editor.layout,
      bridges: isOver && own?.status !== 'solved' ? (view.solution ?? view.bridges) : view.bridges,
      focus: editor.island,
      cursor: wrapMove && terminal.animated ? (editor.isBuilding ? '<>' : '[]') : undefined,
      hinted: view.hint?.bridges,
    };
    const brief = racers.map(
      (racer, seat) => `${seatName(client, game, seat)} ${standing(client, racer)}`,
    );
    const tools = ['undo', 'restart', ...(isRace || isDealt(game) ? [] : ['hint', 'pause'])];
    const keys = (wrapMove ? [...(terminal.animated ? ['move', 'build'] : []), ...tools] : []).map(
      (key) => paint('faint', t(`terminal.hashi.keys.${key}`)),
    );

    function body({ columns, rows }: Size): Block[] {
      if (!terminal.animated) {
        const whole = drawIslands(picture, { columns, rows: Infinity }, paint);
        return [whole, isOver ? table : flow(keys, columns, '   ')];
      }
      const board = drawIslands(picture, { columns, rows }, paint);
      const side = stack([table, keys]);
      if (widthOf(board) + gutter + widthOf(side) <= columns && side.length < rows)
        return [beside(board, ['', ...side])];
      const race = isOver ? table : flow(isRace ? brief : [], columns, ' · ');
      const below = [...race, ...flow(keys, columns, '   ')];
      return [drawIslands(picture, { columns, rows: rows - below.length }, paint), below];
    }

    // On a pipe the others' progress goes with the prompt, so the board is not printed again for it.
    const news = isRace && !terminal.animated ? `${brief.join(' · ')}. ` : '';
    if (!wrapMove) return { body, prompt: news + t('terminal.hashi.watching') };
    return {
      body,
      prompt: news + task(client, editor, view),
      turn: { asks: 'bridge', moves: (line) => movesAt(t, editor, view, line).map(wrapMove) },
    };
  };
}

function ending(client: Client, game: GameOf<'hashi'>, result: GameResult): string {
  const { t } = client;
  const { view } = game;
  const news = raceNews(client, game, view.racers);
  if (view.racers.length === 1) {
    const hints = view.hints > 0 ? t('terminal.hashi.hints', { count: view.hints }) : '';
    if (news) return `${news} ${hints}`.trim();
    return t(view.solution ? 'terminal.hashi.solution' : 'hashi.game.end.withheld');
  }
  if (['resignation', 'called-off'].includes(result.reason))
    return resultText(client, game, result);
  return `${news} ${resultText(client, game, { ...result, reason: 'score' })}`;
}

export function hashiStage(client: Client): Stage<'hashi'> {
  const sceneOf = hashiScenes(client);
  return {
    scene(game) {
      const plays = seatToPlay(game) !== undefined;
      const { number } = game.view;
      const named = number && client.t('hashi.number.named', { number: spacedNumber(number) });
      return {
        place: [shapeName(client, game.view), named].filter(Boolean).join('   '),
        ...sceneOf(game, game.view, plays ? (move): Move => move : null),
        ...(game.result && { prompt: ending(client, game, game.result) }),
      };
    },
  };
}

/** As it would be typed. */
const moveName = (bridge: Bridge): string => `${spanName(bridge)} ${bridge.count}`;

/** Why a hint holds in the position that it was asked in, and what Enter will do. */
function hintText(t: Translate, layout: Layout, counts: Counts, hint: HashiHint): string {
  const { reason, bridges, deadEnd, ruledOut } = hint;
  const island = hint.island ? islandAt(layout, hint.island) : undefined;
  const claim = { reason, island, pairs: pairsOf(layout, bridges) };
  const outcome = ({ kind, islands }: DeadEnd): string =>
    t(`terminal.hashi.deadEnd.${kind}`, {
      cell: cellName(at(islands, 0)),
      islands: islands.length,
    });

  const premises = ruledOut.map((span) => moveName({ ...span, count: span.most + 1 }));
  return [
    premises.length > 0 && t('terminal.hashi.ruledOut', { moves: premises }),
    claimText({ t, columnName }, layout, counts, claim),
    deadEnd && outcome(deadEnd),
    t('terminal.hashi.takeHint', { moves: bridges.map(moveName) }),
  ]
    .filter(Boolean)
    .join(' ');
}
