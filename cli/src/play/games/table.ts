// Plays one game of any kind: shows it, asks for moves, and follows the others'.
import type { Game, Move } from '@reverse-hangman/shared/contracts/game';
import { daysLeftText } from '@reverse-hangman/shared/days-left';
import { limits } from '@reverse-hangman/shared/limits';
import { needsYou, seatToPlay } from '@reverse-hangman/shared/seats';
import type { Client, Mode } from '../client';
import { hashiStage } from '../hashi/stage';
import { readManual } from '../menus/manual';
import { choose, numbered, numberIn, Obstacle, problemText, type Item } from '../menus/menu';
import { isProblem } from '../server/api';
import type { Updates } from '../server/updates';
import { wrap } from '../terminal/layout';
import { manualKey, menuKey, openingKey, solveKey, type Page } from '../terminal/terminal';
import { ghostStage } from './ghost';
import { hangmanStage } from './hangman';
import { gameTitle, isVillains, minutesAndSeconds } from './names';
import { answerOpening, isAboutOpening, offersOpening } from './opening';
import { reverseHangmanStage } from './reverse-hangman';
import type { Scene, Show, Turn } from './stage';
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

export const lostNotice = ({ t }: Client, updates: Updates): string | undefined =>
  updates.isLost() ? `${t('live.lost')} ${t('live.mending')}` : undefined;

/** Ways out of a game while it is somebody else's turn. They are numbered from 0. */
export interface Exits {
  answers: string[];
  onAnswer: (number: number) => void;
}

/** Gives the game's last page, or null if the player leaves before its end. */
export async function playGame(
  client: Client,
  first: Game,
  updates: Updates,
  exits?: Exits,
): Promise<Page | null> {
  const { t, terminal, server } = client;
  const mode = isVillains(first) ? 'villain' : (first.kind as Mode);
  const stage = stages[mode](client);
  let game = first;
  let notice: string | undefined;

  const pageOf = ({ place, turn, ...scene }: Scene): Page => ({
    ...scene,
    title: gameTitle(client, game),
    status: () => [place, clock(client, game, updates)].filter(Boolean).join('   '),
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
    try {
      const states = await updates.move(game, whole);
      await advance(
        [...states, ...updates.news()].sort((one, other) => one.version - other.version),
      );
    } catch (error) {
      if (isProblem(error, 'turn-over', 'wrong-phase', 'not-your-turn', 'already-guessed'))
        await advance([await server.api('GET /games/:id', { id: game.id })]);
      throw error;
    }
  }

  for (;;) {
    for (let news = updates.news(); news.length > 0; news = updates.news()) await advance(news);
    const scene = stage.scene(game);
    const page = pageOf(scene);
    if (game.status === 'over') return page;
    if (updates.hasEnded() || server.absence()) return null;

    const { turn } = scene;
    const { turn: shownTurn, version: shownVersion } = game;
    if (!turn && !updates.followsGame()) notice ??= await listGoneText(client, game);
    const waysOut = turn ? undefined : exits;
    const hasMissed = game.yourSeats.some((seat) => game.missed[seat]);
    const line = await terminal.ask(
      {
        ...page,
        answers: waysOut?.answers ?? page.answers,
        notice: notice ?? lostNotice(client, updates) ?? (hasMissed ? t('live.missed') : undefined),
        hint: hintFor(client, game),
      },
      {
        hidden: turn?.hidden,
        keys: turn?.asks === 'bridge',
        idleBut: (turn ?? waysOut) ? undefined : menuKey,
        until: updates.changed(),
      },
    );
    if (line === null) {
      // A refusal stays to be read through news that is no move, such as the socket's opening.
      await advance(updates.news());
      if (game.version !== shownVersion) notice = undefined;
      continue;
    }

    const exit = waysOut ? numberIn(line, 0, waysOut.answers.length - 1) : null;
    if (exit !== null) {
      waysOut?.onAnswer(exit);
      return null;
    }

    notice = undefined;
    try {
      const key = line.trim();
      const choice = key === menuKey ? await pauseMenu(client, game, page) : undefined;
      if (choice === 'leave') return null;
      if (choice === 'resign') await send({ type: 'resign' });
      else if (choice === 'manual' || key === manualKey)
        await readManual(client, mode, page.status);
      else if (isAboutOpening(game, key)) {
        const table = {
          game: () => game,
          page: () => pageOf(stage.scene(game)),
          send: (move: Move) => send(move, shownTurn),
        };
        notice = await answerOpening(client, table, key);
      } else if (key !== menuKey)
        for (const move of movesFor(client, turn, line)) await send(move, shownTurn);
    } catch (error) {
      const gone = isProblem(error, 'not-found') ? await listGoneText(client, game) : undefined;
      notice = gone ?? refusalText(client, turn, line, error);
    }
  }
}

function hintFor({ t }: Client, game: Game): string {
  const keys = t('terminal.table.hint', { menuKey, manualKey });
  return offersOpening(game) ? `${t('terminal.opening.hint', { openingKey })}   ${keys}` : keys;
}

const hurrySeconds = 10;

/** The time that is left or, for a board that has no limit, the time taken so far. */
function clock(
  { t, paint }: Client,
  { days, deadline, status, view }: Game,
  updates: Updates,
): string {
  const now = updates.serverTime();
  if (now === undefined || status === 'over') return '';
  const secondsTo = (time: string): number => Math.ceil((Date.parse(time) - now) / 1000);
  if (!deadline) {
    if (typeof view.beganAt !== 'string') return '';
    const until = typeof view.pausedAt === 'string' ? Date.parse(view.pausedAt) : now;
    return minutesAndSeconds(Math.max(Math.floor((until - Date.parse(view.beganAt)) / 1000), 0));
  }
  if (days) return paint('strong', daysLeftText(t, Date.parse(deadline) - now));
  const seconds = Math.max(secondsTo(deadline), 0);
  const time = minutesAndSeconds(seconds);
  return seconds > hurrySeconds ? paint('strong', time) : paint('bad', `${time} !`);
}

/** Throws an `Obstacle` for a line that is not worth sending. */
function movesFor({ t }: Client, turn: Turn | undefined, line: string): Move[] {
  const typed = line.trim();
  if (!turn) throw new Obstacle(t('problems.not-your-turn'));
  if (turn.asks === 'bridge') return turn.moves(typed);
  if (turn.asks === 'number') {
    const most = turn.moves.length;
    const move = turn.moves[(numberIn(typed, 1, most) ?? 0) - 1];
    if (!move) throw new Obstacle(t('terminal.menu.range', { least: 1, most }));
    return [move];
  }
  if (!typed) throw new Obstacle(t(`terminal.problems.empty.${turn.asks}`));
  if (typed.length > limits.wordLength)
    throw new Obstacle(t('terminal.problems.tooLong', { most: limits.wordLength }));
  return [turn.move(typed)];
}

function refusalText(client: Client, turn: Turn | undefined, line: string, error: unknown): string {
  const { t } = client;
  if (turn?.asks === 'letter' && turn.move(line.trim()).type === 'solve') {
    if (isProblem(error, 'already-guessed')) return t('terminal.problems.usedWord');
    if (isProblem(error, 'not-a-letter')) return t('terminal.problems.noWord', { solveKey });
  }
  if (isProblem(error, 'already-guessed')) return t('terminal.problems.used');
  if (turn?.asks !== 'letter' || !isProblem(error, 'not-a-letter'))
    return problemText(client, error);
  const count = line.match(/\p{L}/gu)?.length ?? 0;
  return t(['keyboard.digit', 'terminal.problems.foreign'][count] ?? 'keyboard.several');
}

/** For a game that is stuck: the way out, if that is because its word list has gone. */
async function listGoneText({ t, server }: Client, game: Game): Promise<string | undefined> {
  const { dictionary } = game.settings;
  if (typeof dictionary !== 'string' || game.yourSeats.length === 0) return undefined;
  const isGone = await server.api('GET /dictionaries/:id', { id: dictionary }).then(
    () => false,
    (error: unknown) => isProblem(error, 'not-found'),
  );
  return isGone ? t('dictionaries.gone.typed', { menuKey }) : undefined;
}

function costOfResigning({ kind, seats, daily, challenge, days, ranked }: Game): string {
  if (daily) return 'daily.giveUp';
  if (challenge) return 'challenge.giveUp';
  if (days && ranked) return 'slow.resign';
  const alone = kind === 'hashi' ? 'terminal.hashi.resign' : 'resign.alone';
  return [alone, 'resign.text'][seats.length - 1] ?? 'resign.out';
}

type Choice = 'manual' | 'resign' | 'leave';

/** What the player wants besides a move. Undefined is to play on. */
async function pauseMenu(
  client: Client,
  game: Game,
  { title, status }: Page,
): Promise<Choice | undefined> {
  const { t } = client;
  const frame = { title, status, zero: t('resign.cancel') };
  const plays = needsYou(game);
  const inRoom = plays ? 'terminal.table.leaveRunning' : 'lobby.leave';
  const items: Item<Choice>[] = [
    { label: t('terminal.home.manual'), value: 'manual' },
    { label: t(game.opponent === 'online' ? inRoom : 'terminal.table.leave'), value: 'leave' },
  ];
  if (plays) items.push({ label: t('resign.button'), value: 'resign' });

  const choice = (await choose(client, { ...frame, items }))?.value;
  if (choice !== 'resign') return choice;
  const confirmed = await choose<Choice>(client, {
    ...frame,
    above: ({ columns }) => [wrap(`${t('resign.title')} ${t(costOfResigning(game))}`, columns)],
    items: [{ label: t('resign.confirm', { context: 'you' }), value: 'resign' }],
  });
  return confirmed?.value;
}
