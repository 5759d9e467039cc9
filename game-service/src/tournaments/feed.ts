// Tells the watchers of a tournament how it stands. A replica reads it once for all of its own.
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { mapInSlices } from '../in-slices';
import { errorMessage, withUndo, type Feed, type Watcher } from '../live/feed';
import type { Channel, Presence } from '../live/hub';
import type { Entry } from './arena';
import { whileWatching } from './attendance';
import type { Actions } from './actions';
import { lengthOf, rowOf, type Scene } from './journal';
import type { Keeper } from './keeper';
import type { Presenter } from './present';
import { noSuchTournament } from './tournament';

interface FeedParts {
  keeper: Keeper;
  actions: Actions;
  presenter: Presenter;
  news: Channel<'changed'>;
  presence: Presence;
  now: () => number;
  logger: Logger;
}

/** What a watcher was sent last, and when. */
interface Sent {
  version: number;
  urgent: string;
  calm: string;
  at: number;
}

/** Those who watch one tournament here. */
interface Audience {
  watchers: Map<Watcher, Sent>;
  telling: Job;
  /** Resolves once changes are heard. */
  listening: Promise<() => void>;
}

/** Others' results go out no more often than this, and less often to a large audience. */
const tableEveryMs = 1000;
const msPerWatcher = 5;
const checkEveryMs = 250;

/** What a watcher is told at once: the start and the end, and their own games and pauses. */
function urgentIn(scene: Scene, { player }: Watcher): string {
  const { status, endsAt } = scene.tournament;
  const row = rowOf(scene, player);
  const gameId = row?.game?.begun ? row.game.gameId : null;
  return [status, endsAt, row?.state, gameId, row?.games.length].join();
}

const calmIn = ({ tournament }: Scene): string =>
  [lengthOf(tournament), tournament.host.id, tournament.host.name].join();

export function tournamentFeed(parts: FeedParts): Feed {
  const { keeper, actions, presenter, news, presence, now, logger } = parts;
  const audiences = new Map<string, Audience>();

  function tell(watcher: Watcher, scene: Scene): Sent {
    const tournament = presenter.show(scene, watcher.player);
    watcher.send({ type: 'tournament', tournament, now: new Date(now()).toISOString() });
    const { version } = scene.tournament;
    return {
      version,
      urgent: urgentIn(scene, watcher),
      calm: calmIn(scene),
      at: performance.now(),
    };
  }

  function signsOfLife(scene: Scene, watchers: Iterable<Watcher>): Entry[] {
    if (scene.tournament.status === 'over') return [];
    return [...watchers].flatMap((watcher) => rowOf(scene, watcher) ?? []).flatMap(whileWatching);
  }

  /** Says whether anybody has yet to be told. */
  async function tellAll(code: string, watchers: Audience['watchers']): Promise<boolean> {
    const scene = await keeper.read(code);
    if (!scene) {
      const gone = errorMessage(noSuchTournament(), { subject: { tournamentCode: code } });
      for (const watcher of watchers.keys()) watcher.send(gone);
      watchers.clear();
      return false;
    }
    const pauseMs = Math.max(tableEveryMs, watchers.size * msPerWatcher);
    const calm = calmIn(scene);
    const behind = await mapInSlices(watchers, ([watcher, sent]) => {
      if (sent.version >= scene.tournament.version) return false;
      const isDue = sent.calm !== calm && performance.now() - sent.at >= pauseMs;
      if (!isDue && sent.urgent === urgentIn(scene, watcher)) return sent.calm !== calm;
      watchers.set(watcher, tell(watcher, scene));
      return false;
    });
    const entries = signsOfLife(scene, watchers.keys());
    if (entries.length > 0) await keeper.note(code, ...entries);
    return behind.includes(true);
  }

  function gather(code: string): Audience {
    const watchers: Audience['watchers'] = new Map();
    let hasNews = false;
    const telling = startJob('Sending a tournament', checkEveryMs, logger, async () => {
      if (!hasNews) return;
      hasNews = false;
      try {
        if (await tellAll(code, watchers)) hasNews = true;
      } catch (error) {
        hasNews = true;
        throw error;
      }
    });
    const wake = (): void => {
      hasNews = true;
      telling.wake();
    };
    return { watchers, telling: { ...telling, wake }, listening: news.subscribe(code, wake) };
  }

  return (code, watcher) =>
    withUndo(async (onStop) => {
      const found = await actions.find(code, watcher.player, watcher.address);
      if (watcher.player) onStop(await presence.enter(code, watcher.id));
      const entries = signsOfLife(found, [watcher]);
      const scene = entries.length > 0 ? await keeper.note(code, ...entries) : found;

      const audience = audiences.get(code) ?? gather(code);
      audiences.set(code, audience);
      audience.watchers.set(watcher, tell(watcher, scene ?? found));
      onStop(async () => {
        audience.watchers.delete(watcher);
        if (audience.watchers.size > 0 || audiences.get(code) !== audience) return;
        audiences.delete(code);
        await audience.telling.stop();
        (await audience.listening)();
      });
      await audience.listening;
      // Changes are heard from here on, and one may have fallen in between.
      audience.telling.wake();
    });
}
