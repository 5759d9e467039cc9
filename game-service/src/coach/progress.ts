// A game that ends is only noted. It is reviewed when somebody asks for its player's progress.
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, isPassing } from '@reverse-hangman/shared/client/retry';
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { CoachedGame, Progress } from '@reverse-hangman/shared/contracts/progress';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { mistakeKinds } from '@reverse-hangman/shared/games/reverse-hangman/coach';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import { bundledIds } from '@reverse-hangman/shared/word-lists';
import { subscribe } from '../events/subscribe';
import { games } from '../games/registry';
import { hasCode } from '../has-code';
import type { GameEvent, Store } from '../store/store';
import { keepLogbooks, type Entry } from './logbook';
import { markGame, type Marking, type MarkingParts } from './marking';

interface ProgressParts extends MarkingParts {
  store: Store;
  now: () => number;
  logger: Logger;
  /** Gets the boards before a game's mistakes, the costliest first, perhaps more than once. */
  noteMistakes: (
    playerId: string,
    mistakes: { kind: GameKind; dictionary: string; views: JsonObject[] },
  ) => Promise<void>;
}

export interface Progressing {
  /** `caller` is a player's id, or else an address. Of anybody else, they get the public games. */
  of(playerId: string, caller: string): Promise<Progress>;
  /** Has a player's waiting games reviewed. Says how many still wait after a moment. */
  catchUp(playerId: string): Promise<number>;
  dataOf: (playerId: string) => Promise<CoachedGame[]>;
  onChange: OnChange;
  jobs: Pick<Job, 'stop'>[];
}

/** How long a request waits for reviews before it answers with what is ready. */
const patienceMs = 1500;
const positionsPerGame = 6;

/** On one device, or in a team, nobody can say whose guesses they were. */
function entriesOf({ gameId, playerIds, at, listed }: GameEvent): [string, Entry][] {
  const everybody = playerIds.flat();
  return playerIds.flatMap(([id, teammate], seat): [string, Entry][] => {
    if (id === undefined || teammate !== undefined) return [];
    if (everybody.indexOf(id) !== everybody.lastIndexOf(id)) return [];
    return [[id, { gameId, seat, at, listed, marks: null }]];
  });
}

const shownOf = ({ gameId, at, marks }: Entry): CoachedGame => ({
  gameId,
  finishedAt: new Date(at).toISOString(),
  ...(marks ?? { accuracy: null, mistakes: [] }),
});

function progressIn(entries: Entry[]): Progress {
  const reviewed = entries.flatMap((entry) =>
    entry.marks ? [{ ...shownOf(entry), ...entry.marks }] : [],
  );
  const made = reviewed.flatMap(({ mistakes }) => mistakes);
  return {
    games: reviewed,
    mistakes: mistakeKinds
      .map((kind) => ({ kind, count: made.filter((one) => one === kind).length }))
      .filter(({ count }) => count > 0)
      .sort((one, other) => other.count - one.count),
    waiting: entries.length - reviewed.length,
  };
}

export function startProgress(parts: ProgressParts): Progressing {
  const { store, now, logger, noteMistakes } = parts;
  const logbooks = keepLogbooks(store.documents, now);
  /** By player: the reviews under way on this replica. */
  const runs = new Map<string, Promise<void>>();
  let isStopping = false;

  const seenBy = async (playerId: string, caller: string): Promise<Entry[]> =>
    (await logbooks.load(playerId)).filter(({ listed }) => listed || caller === playerId);

  async function handOn(
    playerId: string,
    { kind, dictionary, isDealt, mistakes }: Marking,
  ): Promise<void> {
    const views = mistakes
      .filter((mistake) => mistake.kind !== 'risky-opening')
      .sort((one, other) => other.pointsLost - one.pointsLost)
      .slice(0, positionsPerGame)
      .map(({ view }) => view);
    if (views.length > 0 && !isDealt && bundledIds.includes(dictionary))
      await noteMistakes(playerId, { kind, dictionary, views });
  }

  async function review(playerId: string, entry: Entry, caller: string): Promise<void> {
    const marking = await markGame(parts, playerId, entry, caller).catch((error: unknown) => {
      if (isStopping || isPassing(codeOf(error))) throw error;
      // The game or its word list is gone, or else asking again would fail again.
      if (!hasCode(error, 'not-found')) logger.warn({ err: error }, 'A game cannot be reviewed');
      return null;
    });
    if (marking === 'sealed' || isStopping) return;
    if (marking) await handOn(playerId, marking);
    const marks = marking && {
      accuracy: marking.accuracy,
      mistakes: marking.mistakes.map(({ kind }) => kind),
    };
    await logbooks.settle(playerId, entry.gameId, marks);
  }

  /** It reads the logbook before each game, since another replica may be at work on it too. */
  async function reviewAll(playerId: string, caller: string): Promise<void> {
    const tried = new Set<string>();
    while (!isStopping) {
      const entries = await seenBy(playerId, caller);
      const entry = entries.find(({ gameId, marks }) => !marks && !tried.has(gameId));
      if (!entry) return;
      tried.add(entry.gameId);
      await review(playerId, entry, caller);
    }
  }

  function runFor(playerId: string, caller: string): Promise<void> {
    const run =
      runs.get(playerId) ??
      reviewAll(playerId, caller)
        .catch((error: unknown) => {
          if (!isStopping && !isPassing(codeOf(error)))
            logger.warn({ err: error }, 'Reviews have to wait');
        })
        .finally(() => runs.delete(playerId));
    runs.set(playerId, run);
    return run;
  }

  async function of(playerId: string, caller: string): Promise<Progress> {
    const ready = progressIn(await seenBy(playerId, caller));
    if (ready.waiting === 0) return ready;
    await Promise.race([runFor(playerId, caller), sleep(patienceMs, null, { ref: false })]);
    return progressIn(await seenBy(playerId, caller));
  }

  return {
    of,
    catchUp: async (playerId) => (await of(playerId, playerId)).waiting,
    dataOf: async (playerId) => (await logbooks.load(playerId)).map(shownOf),
    async onChange({ playerId, becomes }) {
      if (becomes?.id === playerId) return;
      const inherited = await logbooks.load(playerId);
      if (becomes && inherited.length > 0) await logbooks.add(becomes.id, inherited);
      await logbooks.remove(playerId);
    },
    jobs: [
      subscribe(store, logger, {
        name: 'coach',
        types: ['ended'],
        only: (event) => games[event.kind].coach !== undefined && entriesOf(event).length > 0,
        async handle(event) {
          if (event.result.reason === 'called-off') return;
          for (const [playerId, entry] of entriesOf(event)) await logbooks.add(playerId, [entry]);
        },
      }),
      startJob('Dropping idle logbooks', 600_000, logger, () => logbooks.dropIdle()),
      {
        // A review may be far back in its line. It is left, and its game goes on waiting.
        stop() {
          isStopping = true;
          return Promise.resolve();
        },
      },
    ],
  };
}
