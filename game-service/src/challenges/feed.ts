// Tells the watchers of a challenge how it stands. A replica reads it once for all of its own.
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { startJob } from '@reverse-hangman/shared/node/job';
import { mapInSlices } from '../in-slices';
import { errorMessage, withUndo, type Feed, type Watcher } from '../live/feed';
import { noSuchChallenge, type StoredChallenge } from './challenge';
import type { Entrant } from './entrant';
import type { Find } from './finder';
import type { ChallengeKeeper } from './keeper';
import type { Presenter, Scene } from './present';
import type { Tables } from './tables';

interface FeedParts {
  keeper: ChallengeKeeper;
  tables: Tables;
  presenter: Presenter;
  find: Find;
  now: () => number;
  logger: Logger;
}

/** Those who watch one challenge here, each with what they were sent last. */
interface Audience {
  watchers: Map<Watcher, string | null>;
  /** Resolves once changes are heard. */
  stop: Promise<() => void>;
  /** Has all of them told a little later. */
  recheck: () => void;
}

/** However many results come in, they go out no more often than this. Other changes go at once. */
const resultsEveryMs = 500;
/** A large audience of a long challenge is told less often, so that it costs no more than this. */
const wordsPerMs = 10;
const retryMs = 2000;

export function challengeFeed({ keeper, tables, presenter, find, now, logger }: FeedParts): Feed {
  const audiences = new Map<string, Audience>();

  /** Gives what the message was made of. It sends none if that is as it was before. */
  function tell(
    watcher: Watcher,
    scene: Scene,
    entrant: Entrant | null,
    sent?: string | null,
  ): string {
    const versions = [scene.challenge.version, scene.tableVersion, entrant?.version].join();
    if (versions === sent) return versions;
    const challenge = presenter.show(scene, watcher.player, entrant);
    watcher.send({ type: 'challenge', challenge, now: new Date(now()).toISOString() });
    return versions;
  }

  async function tellAll(code: string, watchers: Audience['watchers']): Promise<void> {
    // Whoever comes later has read a newer state than this one, and is not sent back to it.
    const present = [...watchers.keys()];
    const challenge = await keeper.load(code);
    if (!challenge) {
      const gone = errorMessage(noSuchChallenge(), { subject: { challengeCode: code } });
      for (const watcher of present.filter((one) => watchers.get(one))) {
        watchers.set(watcher, null);
        watcher.send(gone);
      }
      return;
    }
    const scene = await presenter.sceneOf(challenge);
    const { rows } = await tables.read(code);
    const entrants = new Map<string, Entrant | null>(rows.map((row) => [row.player.id, row]));
    for (const { id, player } of present)
      if (!entrants.has(id)) entrants.set(id, await tables.entrantOf(code, player));
    await mapInSlices(present, (watcher) => {
      const sent = watchers.get(watcher);
      if (sent) watchers.set(watcher, tell(watcher, scene, entrants.get(watcher.id) ?? null, sent));
    });
  }

  function gather({ code, wordCount }: StoredChallenge): Audience {
    const watchers: Audience['watchers'] = new Map();
    let timer: NodeJS.Timeout | undefined;
    const soon = (ms: number): void => {
      timer ??= setTimeout(() => {
        timer = undefined;
        telling.wake();
      }, ms).unref();
    };
    const telling = startJob('Sending a challenge', null, logger, async () => {
      if (watchers.size === 0) return;
      await tellAll(code, watchers).catch((error: unknown) => {
        soon(retryMs);
        throw error;
      });
    });
    const recheck = (): void =>
      soon(Math.max(resultsEveryMs, (watchers.size * wordCount) / wordsPerMs));
    const stop = keeper.listen(code, (news) => (news === 'table' ? recheck() : telling.wake()));
    return { watchers, stop, recheck };
  }

  return async (typed, watcher) => {
    const { challenge, entrant } = await find(typed, watcher.player, watcher.address);
    const { code } = challenge;
    const sent = tell(watcher, await presenter.sceneOf(challenge), entrant);
    const audience = audiences.get(code) ?? gather(challenge);
    audiences.set(code, audience);
    audience.watchers.set(watcher, sent);

    return withUndo(async (onStop) => {
      onStop(async () => {
        if (!audience.watchers.delete(watcher) || audience.watchers.size > 0) return;
        audiences.delete(code);
        (await audience.stop)();
      });
      await audience.stop;
      // Changes are heard from here on, and one may have fallen in between.
      audience.recheck();
    });
  };
}
