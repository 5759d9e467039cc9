// Puts the parts of tournaments together, with their jobs.
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Engine } from '../engine/engine';
import type { Feed } from '../live/feed';
import type { Hub } from '../live/hub';
import type { Listed } from '../moderation/moderated';
import type { Notices } from '../notices/notices';
import { collectionIn } from '../store/collections';
import type { Store } from '../store/store';
import { createConductor, type Conductor } from './conductor';
import { createActions, type Actions } from './actions';
import { createEntrants } from './entrants';
import { tournamentFeed } from './feed';
import { createJournal } from './journal';
import { createKeeper } from './keeper';
import { createLists, type Lists } from './lists';
import { createMaking, type Make } from './making';
import { moderateTournaments } from './moderation';
import { createPlanner } from './planner';
import { followPlayers } from './player-changes';
import { createPresenter, type Presenter } from './present';
import { startScoring } from './scoring';
import { createStarter } from './starter';
import { tournamentsSchema } from './tournament';

export interface Tournaments {
  make: Make;
  actions: Actions;
  lists: Lists;
  presenter: Presenter;
  conductor: Conductor;
  feed: Feed;
  onChange: OnChange;
  moderated: Listed;
  jobs: [conducting: Job, scoring: Job];
}

interface TournamentParts extends Pick<Kit, 'counters' | 'derive' | 'logger' | 'rateLimited'> {
  store: Store;
  hub: Hub;
  engine: Engine;
  notices: Notices;
  isBlocked: (oneId: string, otherId: string) => Promise<boolean>;
  blockedWith: (playerId: string) => Promise<Set<string>>;
  now: () => number;
  publicUrl: string | undefined;
}

const tickMs = 250;

export function startTournaments(world: TournamentParts): Tournaments {
  const { store, hub, derive, now, logger } = world;
  const tournaments = collectionIn(store.documents, tournamentsSchema);
  const news = hub.channel<'changed'>('tournaments', () => Promise.resolve(['changed']));
  const entrants = createEntrants(store.documents, derive);
  const journal = createJournal(store.documents, entrants);
  const keeper = createKeeper({ tournaments, journal, news, lastOutage: hub.lastOutage(now), now });
  const presenter = createPresenter(world.publicUrl);
  const presence = hub.presence('tournaments');
  const parts = {
    ...world,
    games: store.games,
    tournaments,
    entrants,
    keeper,
    presenter,
    presence,
  };

  const actions = createActions(parts);
  const conductor = createConductor({
    ...parts,
    journal,
    plan: createPlanner(parts),
    startGame: createStarter(parts),
  });
  const ticking = startJob('Conducting tournaments', tickMs, logger, () => conductor.tick());
  const conducting = { ...ticking, stop: () => ticking.stop().then(() => conductor.settled()) };

  return {
    make: createMaking(parts),
    actions,
    lists: createLists(parts),
    presenter,
    conductor,
    feed: tournamentFeed({ ...parts, actions, news }),
    onChange: followPlayers(keeper, entrants),
    moderated: moderateTournaments(parts),
    jobs: [conducting, startScoring(parts)],
  };
}
