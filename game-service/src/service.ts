import { doubtClock } from '@reverse-hangman/shared/node/clock-doubt';
import { dataDirChecks } from '@reverse-hangman/shared/node/data-dir';
import { startJob } from '@reverse-hangman/shared/node/job';
import { connectNeighbour } from '@reverse-hangman/shared/node/neighbour';
import { resumeRevocations } from '@reverse-hangman/shared/node/revocations';
import { followSanctions } from '@reverse-hangman/shared/node/sanctions';
import type { Kit, Service } from '@reverse-hangman/shared/node/service';
import { dataDirSetting, httpUrlSetting } from '@reverse-hangman/shared/node/settings';
import { Router } from 'express';
import * as z from 'zod';
import { boardRoutes } from './boards/routes';
import { startChallenges } from './challenges/challenges';
import { internalRoutes } from './challenges/internal-routes';
import { moderateChallenges } from './challenges/moderation';
import { previewOf } from './challenges/preview';
import { challengeRoutes } from './challenges/routes';
import { createCoaching } from './coach/coaching';
import { startProgress } from './coach/progress';
import { coachRoutes } from './coach/routes';
import { keepDeals } from './daily/deals';
import { dailyRoutes } from './daily/routes';
import { keptMs } from './engine/clock';
import { createEngine } from './engine/engine';
import { gameRoutes } from './engine/routes';
import { exportRoutes } from './exports';
import { startFriends } from './friends/friends';
import { secureRandom } from './games/random';
import { registerGauges } from './gauges';
import { createEntry } from './guests/entry';
import { playerFinder } from './guests/find-player';
import { isGuestId } from './guests/ids';
import { guestNameRoutes } from './guests/internal-routes';
import { guestRoutes } from './guests/routes';
import { startInvitations } from './invitations/invitations';
import { openOwnHub } from './live/hub';
import { openRedisHub } from './live/redis/hub';
import { pollRoutes, startLiveServer } from './live/server';
import { startModeration } from './moderation/moderation';
import { startDelivery } from './neighbours/delivery';
import { connectHistoryService } from './neighbours/history-service';
import { connectWordService } from './neighbours/word-service';
import { noticeRoutes, startNotices } from './notices/notices';
import { openApiRoutes } from './openapi/routes';
import { startParties } from './parties/parties';
import { pushHostsSetting } from './push/addresses';
import { startPush } from './push/push';
import { startPuzzles } from './puzzles/puzzles';
import { startRanked } from './queue/ranked';
import type { StoredRoom } from './rooms/room';
import { startRooms } from './rooms/rooms';
import { startSite } from './site/site';
import { trackDowntime } from './slow/downtime';
import { startSlowGames } from './slow/slow-games';
import { statusRoutes } from './status';
import { openPairedStore } from './store/open';
import { createFinder } from './thinking/finder';
import { createThinkingPool } from './thinking/pool';
import { tournamentRoutes } from './tournaments/routes';
import { startTournaments } from './tournaments/tournaments';
import { startPublicGames } from './watch/public-games';
import { watchRoutes } from './watch/routes';

export { solveGhost } from './games/ghost/solver';
export * from './games/hashi/solver';
export { upgradedEntry, type BackedUpEntry } from './store/format';
export { openStore, readEntries, readSiteId } from './store/open';
export { storedFormat, type Entry, type Store } from './store/store';

export const gameServiceSettings = z.object({
  DATA_DIR: dataDirSetting,
  WORD_SERVICE_URL: httpUrlSetting(),
  HISTORY_SERVICE_URL: httpUrlSetting(),
  PUBLIC_URL: httpUrlSetting().optional(),
  PUSH_HOSTS: pushHostsSetting,
});

interface GameService extends Service {
  internalRoutes: Router;
  /** The tags that the page of a challenge's link has in its head. */
  previewOf: (code: string, address: string) => Promise<string>;
}

/** The build puts the worker beside the bundled code. */
const builtWorker = new URL('thinking-worker.js', import.meta.url);

export async function startGameService(
  settings: z.infer<typeof gameServiceSettings>,
  kit: Kit,
): Promise<GameService> {
  const { logger, tokens, derive, counters } = kit;
  const dataDir = settings.DATA_DIR;
  const home = { redis: kit.redis, dataDir };

  const toHistory = connectNeighbour(settings.HISTORY_SERVICE_URL, tokens);
  const history = connectHistoryService(toHistory);
  const sanctions = await followSanctions({
    ...home,
    history: toHistory,
    service: 'game',
    async onBan(playerId) {
      await moderation.onBan(playerId);
      await friends.onBan(playerId);
    },
  });
  const { isBanned, rulingsIn } = sanctions;
  const fetchRevocations = await resumeRevocations(history.revocations, kit, {
    dataDir,
    service: 'game',
    onSanctions: sanctions.catchUp,
    async onChange(change) {
      for (const part of [
        invitations,
        slow,
        engine,
        rooms,
        challenges,
        tournaments,
        puzzles,
        friends,
        progress,
        notices,
        push,
      ])
        await part.onChange(change);
    },
  });
  const store = await openPairedStore(home, toHistory, logger);
  const hub = kit.redis ? await openRedisHub(kit.redis, kit) : await openOwnHub(dataDir, logger);
  const pool = createThinkingPool(builtWorker);
  const words = connectWordService(connectNeighbour(settings.WORD_SERVICE_URL, tokens), rulingsIn);
  const downtime = trackDowntime(store.documents, hub.lastOutage(Date.now), Date.now);
  const world = {
    store: store.games,
    hub,
    redis: kit.redis,
    counters,
    words,
    think: pool.think,
    derive,
    downtimeMs: downtime.total,
    isBanned,
    random: secureRandom,
    now: Date.now,
    logger,
  };

  const engine = createEngine(world);
  const push = startPush(
    {
      documents: store.documents,
      now: Date.now,
      namedHosts: settings.PUSH_HOSTS,
      publicUrl: settings.PUBLIC_URL,
    },
    kit,
  );
  const notices = startNotices(store.documents, hub, Date.now, logger, {
    pusher: push,
    downtimeMs: downtime.total,
  });
  const findPlayer = playerFinder(history.accountOf, store.games, { ...kit, isBanned });
  const onBlock = (one: string, other: string): Promise<void> => invitations.onBlock(one, other);
  const friends = startFriends({ ...world, ...history, store, notices, findPlayer, onBlock }, kit);
  const features = { ...world, store, engine, findPlayer, ...friends.blocking };
  const slow = startSlowGames({ ...features, downtime });
  const invitations = startInvitations({ ...features, publicUrl: settings.PUBLIC_URL }, kit);
  const challenges = startChallenges({
    ...features,
    tellHistory: history.tellOfChallenge,
    rateLimited: kit.rateLimited,
    onPartyResult: (code) => parties.nudge(code),
    publicUrl: settings.PUBLIC_URL,
  });
  const roomOf = (code: string): Promise<StoredRoom | null> => rooms.keeper.refresh(code);
  const parties = startParties({ ...features, challenges, roomOf }, kit);
  const rooms = startRooms(
    { ...features, hosting: parties.hosting, publicUrl: settings.PUBLIC_URL },
    kit,
  );
  const ranked = startRanked({ ...features, ratingOf: history.ratingOf }, kit);
  const tournaments = startTournaments({
    ...features,
    rateLimited: kit.rateLimited,
    publicUrl: settings.PUBLIC_URL,
  });
  const finder = createFinder(engine.lookups);
  const puzzles = startPuzzles(
    { ...features, finder, catchUp: ({ id }) => progress.catchUp(id) },
    kit,
  );
  const progress = startProgress({
    ...features,
    ...history,
    ...engine.lookups,
    async noteMistakes(id, slips) {
      // A guest who signs up keeps their id.
      const guest = isGuestId(derive, id) && !(await history.accountOf(id));
      await puzzles.noteMistakes({ id, guest }, slips);
    },
  });
  const publicGames = startPublicGames(features);
  const site = await startSite(store.documents, dataDir, kit);
  const closeRoom = (code: string): Promise<void> => rooms.moderated.close(code);
  const things = {
    room: rooms.moderated,
    challenge: moderateChallenges({ ...features, challenges, closeRoom }),
    tournament: tournaments.moderated,
    invitation: invitations.moderated,
  };
  const moderation = startModeration({ ...features, things }, kit);
  const delivery = startDelivery(store, toHistory, ranked.onRated, logger);
  registerGauges(kit.metrics, store, rooms.count, ranked.countWaiting);

  const entry = createEntry(
    { roomOf, findChallenge: challenges.find, findTournament: tournaments.actions.find },
    kit,
  );

  const feeds = {
    challenge: challenges.feed,
    screen: parties.screenFeed,
    tournament: tournaments.feed,
    ...rooms.feeds,
    room: entry.roomWatches(rooms.feeds.room),
    game: engine.feed,
    queue: ranked.feed,
    me: notices.feed,
  };
  const live = startLiveServer({ engine, feeds, kit });

  const safeTime = doubtClock(home, 'games', keptMs.playing);
  const jobs = [
    ...challenges.jobs,
    ...parties.jobs,
    ...tournaments.jobs,
    ...publicGames.jobs,
    ...rooms.jobs,
    ...ranked.jobs,
    ...slow.jobs,
    ...site.jobs,
    ...progress.jobs,
    friends.job,
    invitations.job,
    notices.expiring,
    push.job,
    puzzles.job,
    startJob('Keeping time', 100, logger, () => engine.timers.tick()),
    startJob('Dropping expired games', 600_000, logger, async () =>
      store.games.expire(await safeTime()),
    ),
    startJob('Forgetting ended races', 60_000, logger, () => engine.lookups.boards.dropEnded()),
    startJob('Fetching ended sessions', 2000, logger, () =>
      fetchRevocations().finally(live.checkTokens),
    ),
  ];

  return {
    routes: Router().use(
      // Each router that a request passes costs it a turn of the event loop, so moves come first.
      gameRoutes(engine, kit),
      site.routes,
      guestRoutes(kit, entry.admit),
      entry.roomReads,
      coachRoutes(
        createCoaching({ ...world, ...history, ...engine.lookups, engine, site: kit.site }),
        progress,
        kit,
      ),
      dailyRoutes(
        {
          ...world,
          ...history,
          engine,
          friendsOf: friends.shownFriendsOf,
          keepDeal: keepDeals(store.documents, Date.now),
        },
        kit,
      ),
      boardRoutes(engine.lookups, kit),
      challengeRoutes(challenges, kit),
      parties.routes,
      puzzles.routes,
      tournamentRoutes(tournaments, kit),
      watchRoutes(publicGames, kit),
      rooms.routes,
      ranked.routes,
      friends.routes,
      invitations.routes,
      noticeRoutes(notices, kit),
      push.routes,
      pollRoutes(live, kit),
      openApiRoutes(kit),
    ),
    internalRoutes: Router().use(
      internalRoutes(challenges, kit),
      guestNameRoutes(store.games, kit),
      moderation.routes,
      site.internalRoutes,
      statusRoutes({ store, dataDir, countRooms: rooms.count }, kit),
      exportRoutes(kit, {
        invitations: invitations.dataOf,
        notices: notices.dataOf,
        pushSubscriptions: push.dataOf,
        friends: friends.friendsOf,
        blocks: friends.blocksOf,
        puzzles: puzzles.dataOf,
        coachedGames: progress.dataOf,
        tournaments: tournaments.lists.dataOf,
      }),
    ),
    previewOf: (code, address) => previewOf(challenges, code, address, kit.site.name),
    socket: live,
    checks: {
      store: () => store.checkReady(),
      ...(kit.redis ? { replicas: () => hub.checkReady() } : dataDirChecks(dataDir)),
    },
    async close() {
      await Promise.all(jobs.map((job) => job.stop()));
      await hub.close();
      await engine.timers.settled();
      await delivery.stop();
      await pool.close();
      await store.close();
    },
  };
}
