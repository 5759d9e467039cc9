// Plays one game of any kind: shows it, asks for moves, and follows the others'.
import { randomUUID } from 'node:crypto';
import type { Game, Move } from '@reverse-hangman/shared/contracts/game';
import type { Client } from '../client';
import { hashiStage } from '../hashi/stage';
import { listGoneText } from '../menus/list-gone';
import { readManual } from '../menus/manual';
import { numbered } from '../menus/menu';
import type { Mode } from '../modes';
import { isProblem } from '../server/api';
import type { Live } from '../server/live';
import { manualKey, menuKey, type Page } from '../terminal/terminal';
import { movesFor, refusalText } from './answers';
import { clock } from './clock';
import { ghostStage } from './ghost';
import { hangmanStage } from './hangman';
import { gameName, isVillains, seatToPlay } from './names';
import { askForWish } from './pause-menu';
import { reverseHangmanStage } from './reverse-hangman';
import type { Scene, Show } from './stage';
import { villainStage } from './villain';

/** A stage, seen from where the kind of its game is not known. */
interface AnyStage {
  scene(game: Game): Scene;
  pass?(before: Game, after: Game, show: Show): Promise<void>;
}

const stages: Record<Mode, (client: Client) => AnyStage> = {
  'reverse-hangman': reverseHangmanStage,
  hangman: hangmanStage,
  villain: villainStage,
  ghost: ghostStage,
  hashi: hashiStage,
};

export const isPlayable = ({ kind }: Pick<Game, 'kind'>): boolean => Object.hasOwn(stages, kind);

export const lostNotice = ({ t }: Client, live?: Live): string | undefined =>
  live?.isLost() ? `${t('live.lost')} ${t('live.mending')}` : undefined;

/** Gives the game's last page, or null if the player leaves before its end. */
export async function playGame(client: Client, first: Game, live?: Live): Promise<Page | null> {
  const { t, terminal, server } = client;
  const mode = isVillains(first) ? 'villain' : (first.kind as Mode);
  const stage = stages[mode](client);
  let game = first;
  let notice: string | undefined;
  /** A move that got no answer may have been made. Typed again, it goes under the same key. */
  let unanswered: { move: string; key: string } | null = null;

  const pageOf = ({ place, turn, ...scene }: Scene): Page => ({
    ...scene,
    title: gameName(client, game),
    status: () => [place, clock(client, game, live)].filter(Boolean).join('   '),
    answers:
      turn?.asks === 'number'
        ? turn.labels?.map((label, index) => numbered(client, index + 1, label))
        : undefined,
  });

  const show: Show = (scene, ms) => {
    const hint = t(ms === Infinity ? 'terminal.table.enter' : 'terminal.table.skip');
    return terminal.show({ ...pageOf({ ...scene, turn: undefined }), hint }, ms);
  };

  async function advance(states: Game[]): Promise<void> {
    for (const next of states) {
      if (next.version > game.version) await stage.pass?.(game, next, show);
      if (next.version >= game.version) game = next;
    }
  }

  /** A resignation names no turn: it is meant for the whole game. */
  async function send(move: Move, turn?: string | null): Promise<void> {
    const whole = { ...move, turn, seat: seatToPlay(game) ?? game.yourSeats[0] };
    const text = JSON.stringify(whole);
    if (unanswered?.move !== text) unanswered = { move: text, key: randomUUID() };
    try {
      const { steps = [], ...latest } = await server.api('POST /games/:id/moves', {
        id: game.id,
        body: whole,
        key: unanswered.key,
        query: { steps: true },
      });
      unanswered = null;
      await advance([...steps, latest]);
    } catch (error) {
      if (isProblem(error, 'turn-over', 'wrong-phase', 'not-your-turn', 'already-guessed'))
        await advance([await server.api('GET /games/:id', { id: game.id })]);
      throw error;
    }
  }

  for (;;) {
    for (let news = live?.news(); news?.length; news = live?.news()) await advance(news);
    const scene = stage.scene(game);
    const page = pageOf(scene);
    if (game.status === 'over') return page;
    if (live?.hasEnded()) return null;

    const { turn } = scene;
    const shownTurn = game.turn;
    if (!turn && !live) notice ??= await listGoneText(client, game);
    const hasMissed = game.yourSeats.some((seat) => game.missed[seat]);
    const line = await terminal.ask(
      {
        ...page,
        notice: notice ?? lostNotice(client, live) ?? (hasMissed ? t('live.missed') : undefined),
        hint: t('terminal.table.hint', { menuKey, manualKey }),
      },
      {
        hidden: turn?.hidden,
        keys: turn?.asks === 'bridge',
        idleBut: turn ? undefined : menuKey,
        until: live?.changed(),
      },
    );
    notice = undefined;
    if (line === null) continue;

    try {
      const key = line.trim();
      const wish = key === menuKey ? await askForWish(client, game, page) : undefined;
      if (wish === 'leave') return null;
      if (wish === 'resign') await send({ type: 'resign' });
      else if (wish === 'manual' || key === manualKey) await readManual(client, mode, page.status);
      else if (key !== menuKey)
        for (const move of movesFor(client, turn, line)) await send(move, shownTurn);
    } catch (error) {
      const gone = isProblem(error, 'not-found') ? await listGoneText(client, game) : undefined;
      notice = gone ?? refusalText(client, turn, line, error);
    }
  }
}
