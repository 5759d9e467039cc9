import type { GameOf, Move } from '@reverse-hangman/shared/contracts/game';
import type { MoveOf, ViewOf } from '@reverse-hangman/shared/games/registry';
import { at, pointOf } from '@reverse-hangman/shared/games/hashi/board';
import { islandAt } from '@reverse-hangman/shared/games/hashi/layout';
import { closedOff, countsOf, needsOf } from '@reverse-hangman/shared/games/hashi/position';
import type { Client } from '../client';
import { drawIslands } from '../drawings/islands';
import { resultText, seatName, seatToPlay, type Seating } from '../games/names';
import type { Scene, Stage } from '../games/stage';
import { beside, flow, gutter, stack, widthOf } from '../terminal/layout';
import type { Block, Size } from '../terminal/terminal';
import { cellName } from './cells';
import { movesAt, openDesk, type Desk } from './desk';
import { hintText } from './hint';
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

function task({ t, terminal }: Client, desk: Desk, view: View): string {
  const { layout, island } = desk;
  const counts = countsOf(layout, view.bridges);
  if (view.hint) return hintText(t, layout, counts, view.hint);
  if (desk.isBuilding) return t('terminal.hashi.whichWay');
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

/** A board with its race and its keys: for a game of its own, and for a tiebreak. */
export function hashiScenes(client: Client): HashiScene {
  const { t, paint, terminal } = client;
  let kept: { boardId: string; desk: Desk } | undefined;
  let hints = 0;

  function deskFor(boardId: string, view: View): Desk {
    if (kept?.boardId !== boardId) kept = { boardId, desk: openDesk(view) };
    const { desk } = kept;
    const place = view.hints > hints && (view.hint?.island ?? view.hint?.bridges[0]?.from);
    if (place) desk.island = islandAt(desk.layout, place) ?? desk.island;
    hints = view.hints;
    return desk;
  }

  return (game, view, wrapMove) => {
    const { boardId, racers } = view;
    const isRace = racers.length > 1;
    const table = isRace ? standings(client, game, racers) : [];
    if (boardId === null) return { body: () => [table], prompt: t('terminal.hashi.countdown') };

    const desk = deskFor(boardId, view);
    const isOver = view.phase === 'over';
    const own = racers[game.yourSeats[0] ?? -1];
    const picture = {
      layout: desk.layout,
      bridges: isOver && own?.status !== 'solved' ? (view.solution ?? view.bridges) : view.bridges,
      focus: desk.island,
      cursor: wrapMove && terminal.animated ? (desk.isBuilding ? '<>' : '[]') : undefined,
      hinted: view.hint?.bridges,
    };
    const brief = racers.map(
      (racer, seat) => `${seatName(client, game, seat)} ${standing(client, racer)}`,
    );
    const tools = ['undo', 'restart', ...(isRace ? [] : ['hint'])];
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
      prompt: news + task(client, desk, view),
      turn: { asks: 'bridge', moves: (line) => movesAt(t, desk, view, line).map(wrapMove) },
    };
  };
}

function ending(client: Client, game: GameOf<'hashi'>): string {
  const { t } = client;
  const { result, view } = game;
  const news = raceNews(client, game, view.racers);
  if (view.racers.length === 1) {
    const hints = view.hints > 0 ? t('terminal.hashi.hints', { count: view.hints }) : '';
    if (news) return `${news} ${hints}`.trim();
    return t(view.solution ? 'terminal.hashi.solution' : 'hashi.game.end.withheld');
  }
  if (!result || ['resignation', 'called-off'].includes(result.reason))
    return resultText(client, game);
  return `${news} ${resultText(client, { ...game, result: { ...result, reason: 'score' } })}`;
}

export function hashiStage(client: Client): Stage<'hashi'> {
  const sceneOf = hashiScenes(client);
  return {
    scene(game) {
      const plays = seatToPlay(game) !== undefined;
      return {
        place: shapeName(client, game.view),
        ...sceneOf(game, game.view, plays ? (move): Move => move : null),
        ...(game.result && { prompt: ending(client, game) }),
      };
    },
  };
}
