// Puts the parts of challenges together, with their jobs.
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { ChallengeNews } from '@reverse-hangman/shared/routes/history-internal';
import type { Engine } from '../engine/engine';
import { subscribe } from '../events/subscribe';
import type { Random } from '../games/random';
import type { Feed } from '../live/feed';
import type { Hub } from '../live/hub';
import type { WordService } from '../neighbours/word-service';
import type { Notices } from '../notices/notices';
import { collectionIn } from '../store/collections';
import type { Store, StoredBoard } from '../store/store';
import { challengesSchema } from './challenge';
import { createDealer, type Dealer } from './dealer';
import { challengeFeed } from './feed';
import { createFinder, type Find } from './finder';
import { startHistoryNews } from './history-news';
import { createKeeper, type ChallengeKeeper, type News } from './keeper';
import { createMaking, type Make } from './making';
import { createManaging, type Managing } from './managing';
import { createTellers } from './notices';
import { createPlay, type Play } from './play';
import { followPlayers, type Following } from './player-changes';
import { createPresenter, type Presenter } from './present';
import { startRehearsals } from './rehearsals';
import { withBlocks } from './rulings';
import { createTables, type Tables } from './tables';
import { createUpkeep, type Upkeep } from './upkeep';

export interface ChallengeCore extends Following {
  engine: Engine;
  keeper: ChallengeKeeper;
  tables: Tables;
  dealer: Dealer;
  play: Play;
  presenter: Presenter;
  managing: Managing;
  upkeep: Upkeep;
  make: Make;
  find: Find;
  /** Has the computer play those of a challenge's words that it has not, in the background. */
  rehearse: (code: string) => void;
  feed: Feed;
  jobs: Job[];
}

interface ChallengeParts extends Pick<Kit, 'counters' | 'derive' | 'logger' | 'rateLimited'> {
  store: Store;
  hub: Hub;
  engine: Engine;
  words: WordService;
  notices: Notices;
  tellHistory: (code: string, news: ChallengeNews) => Promise<void>;
  random: Random;
  now: () => number;
  publicUrl: string | undefined;
  /** Hears that a board of this party has been scored. */
  onPartyResult: (code: string) => void;
}

export function startChallenges(world: ChallengeParts): ChallengeCore {
  const { store, hub, engine, notices, now, logger } = world;
  const challenges = collectionIn(store.documents, challengesSchema);
  const news = hub.channel<News>('challenges', () => Promise.resolve(['challenge']));
  const history = startHistoryNews({
    documents: store.documents,
    async standingOf(code) {
      const challenge = await keeper.load(code);
      if (!challenge) return null;
      const { version, status, takenDown } = challenge;
      return { version, open: status === 'open', takenDown };
    },
    tell: world.tellHistory,
    now,
    logger,
  });
  const keeper: ChallengeKeeper = createKeeper(challenges, news, history);
  const tables = createTables(store.documents, news);
  const dealer = createDealer({ ...world, lookups: engine.lookups });
  const play = createPlay({ keeper, tables, engine, store: store.games, now });
  const presenter = createPresenter(tables, world.publicUrl, now);
  const find = createFinder(keeper, tables, world);
  const tell = createTellers(keeper, tables, notices);
  const { rehearse, job: rehearsing } = startRehearsals({ keeper, dealer, now, logger });
  const parts = {
    ...world,
    challenges,
    keeper,
    tables,
    dealer,
    play,
    presenter,
    find,
    tell,
    rehearse,
  };
  const upkeep = createUpkeep(parts);

  /** Whether no word follows a board's, or only blocked ones. */
  async function isLast({ code, number, wordCount, roomCode }: StoredBoard): Promise<boolean> {
    if (number === wordCount) return true;
    const challenge = roomCode ? null : await keeper.load(code);
    if (!challenge) return false;
    const { words } = withBlocks(challenge, world.words, now());
    return words.slice(number).every(({ blocked }) => blocked);
  }

  const scoring = subscribe(store, logger, {
    name: 'challenges',
    types: ['ended'],
    origin: 'challenge',
    async handle({ gameId }) {
      const game = await store.games.load(gameId);
      const entrant = game && (await play.score(game));
      if (entrant && game.challenge?.sealed) world.onPartyResult(entrant.code);
      if (!entrant || !game.challenge || !(await isLast(game.challenge))) return;
      // A board that its challenge's closing has ended was not played to its end.
      if ((await store.games.movesOf(gameId)).at(-1)?.move.type !== 'timeout')
        await tell.ofPlay(entrant);
    },
  });

  return {
    ...followPlayers({ ...parts, upkeep }),
    engine,
    keeper,
    tables,
    dealer,
    play,
    presenter,
    managing: createManaging({ ...parts, upkeep }),
    upkeep,
    make: createMaking(parts),
    find,
    rehearse,
    feed: challengeFeed(parts),
    jobs: [
      scoring,
      rehearsing,
      history.job,
      startJob('Closing challenges', 500, logger, () => upkeep.tendDue()),
    ],
  };
}
