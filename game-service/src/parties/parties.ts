// Puts the parts of parties together, with their routes and jobs.
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Router } from 'express';
import type { ChallengeCore } from '../challenges/challenges';
import type { Feed } from '../live/feed';
import type { Hub } from '../live/hub';
import type { WordService } from '../neighbours/word-service';
import type { StoredRoom } from '../rooms/room';
import type { Hosting } from '../rooms/rooms';
import type { Store } from '../store/store';
import { createAlarms } from './alarms';
import { createConductor } from './conductor';
import { createHosting } from './hosting';
import { partyRoutes } from './routes';
import { createScreens } from './screen-feed';
import { startPartyWords } from './words';

interface Parties {
  routes: Router;
  hosting: Hosting;
  screenFeed: Feed;
  /** Has a party looked at soon, as when one of its boards has been scored. */
  nudge: (code: string) => void;
  jobs: Job[];
}

interface PartiesParts {
  store: Store;
  hub: Hub;
  words: WordService;
  challenges: ChallengeCore;
  /** Brings a room up to date. Null if it has closed. */
  roomOf: (code: string) => Promise<StoredRoom | null>;
  now: () => number;
}

/** However much happens in a party, it is looked at no more often than this. */
const tickMs = 200;

export function startParties(world: PartiesParts, kit: Kit): Parties {
  const { store, hub, now } = world;
  const { logger } = kit;
  const lastOutage = hub.lastOutage(now);
  const alarms = createAlarms(store.documents, now);
  const words = startPartyWords({ ...world, logger });
  const conductor = createConductor({ ...world, words, alarms, lastOutage });
  const screens = createScreens({ ...world, games: store.games, logger });

  const nudged = new Set<string>();
  const underWay = new Map<string, Promise<unknown>>();
  const nudge = (code: string): void => void nudged.add(code);

  /** One slow party holds up no other. One that fails is left to its alarm. */
  const conducting = startJob('Conducting parties', tickMs, logger, async () => {
    await lastOutage();
    for (const code of new Set([...(await alarms.due()), ...nudged])) {
      if (underWay.has(code)) continue;
      nudged.delete(code);
      const work = conductor
        .catchUp(code)
        .catch((error: unknown) => logger.warn({ err: error }, 'A party could not go on'))
        .finally(() => underWay.delete(code));
      underWay.set(code, work);
    }
  });

  async function stop(): Promise<void> {
    await conducting.stop();
    await Promise.all(underWay.values());
  }

  return {
    routes: partyRoutes({ ...world, conductor, words, screens }, kit),
    hosting: { ...createHosting({ ...kit, ...world, conductor }), onRoomChanged: nudge },
    screenFeed: screens.feed,
    nudge,
    jobs: [{ ...conducting, stop }, words.explaining],
  };
}
