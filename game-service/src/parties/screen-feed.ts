// Keeps the big screens up to date. A replica follows a party's boards once for all of its own,
// and only while one is watched. A guess costs it no more than noting the board.
import type { ServerMessage } from '@reverse-hangman/shared/contracts/live';
import type { PartyScreen } from '@reverse-hangman/shared/contracts/party';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { startJob } from '@reverse-hangman/shared/node/job';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { ChallengeCore } from '../challenges/challenges';
import { dealingOf } from '../challenges/dealer';
import { boardIdOf, type Entrant } from '../challenges/entrant';
import type { Try } from '../games/game';
import { remember } from '../games/remember';
import { hasCode } from '../has-code';
import { errorMessage, withUndo, type Feed, type Watcher } from '../live/feed';
import { shareByKey, type Shared } from '../live/share';
import { oneAtATime } from '../one-at-a-time';
import type { GameStore, StoredGame } from '../store/store';
import { screenOf, type Show } from './screen';

export interface Screens {
  feed: Feed;
  read(typed: string, caller: Player | null, address: string): Promise<PartyScreen>;
}

interface ScreensParts {
  challenges: Pick<ChallengeCore, 'keeper' | 'tables' | 'engine' | 'find'>;
  games: GameStore;
  now: () => number;
  logger: Logger;
}

/** One party, as this replica follows it. */
interface Stage {
  /** With the screen that each was sent last, as JSON. */
  watchers: Map<Watcher, string>;
  current(): Promise<PartyScreen>;
  /** Has the watchers told soon, if anything has changed. */
  touch(): void;
}

const sendEveryMs = 150;

/** Somebody who reads the screen by REST is likely to again. */
const keptMs = 5000;

const noSuchParty = (): ProblemError =>
  new ProblemError('not-found', 'There is no party with this code.');

const tryIn = remember((game: StoredGame, kind: Show['challenge']['kind']): Try =>
  dealingOf(kind).tryOf(game.state),
);

export function createScreens({ challenges, games, now, logger }: ScreensParts): Screens {
  const { keeper, tables, engine, find } = challenges;
  const inOrder = oneAtATime();

  const messageOf = (screen: PartyScreen): ServerMessage => ({
    type: 'screen',
    screen,
    now: new Date(now()).toISOString(),
  });

  async function openStage(code: string): Promise<Shared<Stage>> {
    const watchers: Stage['watchers'] = new Map();
    /** Of the word `number`, by entrant's key. */
    const boards = new Map<string, { game: StoredGame | null; stop: () => void }>();
    let number = 0;
    let show: Show | null = null;
    let timer: NodeJS.Timeout | undefined;

    function touch(): void {
      timer ??= setTimeout(() => {
        timer = undefined;
        sending.wake();
      }, sendEveryMs).unref();
    }

    function dropBoards(): void {
      for (const { stop } of boards.values()) stop();
      boards.clear();
    }

    async function follow(entrant: Entrant): Promise<void> {
      const id = boardIdOf(entrant, number);
      const board = { game: null as StoredGame | null, stop: (): void => undefined };
      function note(game: StoredGame | null): void {
        if (game && game.revision > (board.game?.revision ?? -1)) board.game = game;
        touch();
      }
      board.stop = await engine.follow(id, note);
      boards.set(entrant.key, board);
      note(await games.load(id));
    }

    async function reread(): Promise<Show> {
      const challenge = await keeper.load(code);
      if (!challenge?.party) throw noSuchParty();
      const { party, kind } = challenge;
      const { rows } = await tables.read(code);
      if (number !== party.number) dropBoards();
      number = party.number;
      await Promise.all(rows.filter(({ key }) => !boards.has(key)).map(follow));
      const tryOf: Show['tryOf'] = (key) => {
        const game = boards.get(key)?.game;
        return game ? tryIn(game, kind) : undefined;
      };
      return { challenge, party, rows, tryOf };
    }

    let isStale = true;
    const screen = (isForced: boolean): Promise<PartyScreen> =>
      inOrder(code, async () => {
        if (!show || isStale || isForced) {
          [show, isStale] = [null, false];
          show = await reread();
        }
        return screenOf(show);
      });

    const sending = startJob('Sending a big screen', null, logger, async () => {
      const present = [...watchers.keys()];
      if (present.length === 0) return;
      const message = await screen(false).then(messageOf, (error: unknown) => {
        if (hasCode(error, 'not-found'))
          return errorMessage(noSuchParty(), { subject: { screenCode: code } });
        touch();
        throw error;
      });
      const text = JSON.stringify({ ...message, now: undefined });
      for (const watcher of present) {
        if ((watchers.get(watcher) ?? text) === text) continue;
        watchers.set(watcher, text);
        watcher.send(message);
      }
    });

    const stopListening = await keeper.listen(code, () => {
      isStale = true;
      touch();
    });

    async function close(): Promise<void> {
      stopListening();
      await sending.stop();
      await inOrder(code, () => Promise.resolve().then(dropBoards));
      clearTimeout(timer);
    }
    return { value: { watchers, current: () => screen(true), touch }, close };
  }

  const stages = shareByKey(openStage);

  async function stageFor(
    typed: string,
    caller: Player | null,
    address: string,
  ): Promise<Shared<Stage>> {
    const { challenge } = await find(typed, caller, address);
    if (!challenge.party) throw noSuchParty();
    return stages(challenge.code);
  }

  return {
    feed: (typed, watcher) =>
      withUndo(async (onStop) => {
        const { value: stage, close } = await stageFor(typed, watcher.player, watcher.address);
        // A socket that watches again brings the same watcher.
        const own = { ...watcher };
        onStop(() => void stage.watchers.delete(own));
        onStop(close);
        const message = messageOf(await stage.current());
        stage.watchers.set(own, JSON.stringify({ ...message, now: undefined }));
        own.send(message);
        stage.touch();
      }),

    async read(typed, caller, address) {
      const { value: stage, close } = await stageFor(typed, caller, address);
      try {
        return await stage.current();
      } finally {
        setTimeout(() => void close(), keptMs).unref();
      }
    },
  };
}
