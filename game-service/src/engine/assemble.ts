import type { Logger } from '@reverse-hangman/shared/node/logger';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { trackBoards } from '../boards/in-play';
import type { Random } from '../games/random';
import type { CatchUp } from '../live/channel';
import type { Feed } from '../live/feed';
import type { Hub } from '../live/hub';
import type { WordService } from '../neighbours/word-service';
import { oneAtATime } from '../one-at-a-time';
import type { GameStore, StoredGame } from '../store/store';
import { createLibrary } from '../thinking/library';
import type { LookupParts } from '../thinking/lookups';
import type { Think } from '../thinking/thought';
import { createAudience } from './audience';
import { gameCatchUp } from './catch-up';
import { createComputer } from './computer';
import { createEngine, type Engine } from './engine';
import type { GameEvent } from './events';
import { gameFeed } from './feed';
import { createReferee, type Referee } from './referee';
import { succession } from './succession';
import { createTimekeeper, type Timekeeper } from './timekeeper';

/** All that running games needs of the world. */
export interface World {
  store: GameStore;
  hub: Hub;
  redis?: Kit['redis'];
  counters: Kit['counters'];
  words: WordService;
  think: Think;
  derive: Kit['derive'];
  random: Random;
  now: () => number;
  logger: Logger;
  onFinished: (game: StoredGame) => Promise<void>;
}

export function assembleEngine(world: World): {
  engine: Engine;
  referee: Referee;
  timekeeper: Timekeeper;
  feed: Feed;
  onChange: OnChange;
  lookups: LookupParts;
} {
  const { hub, store, now } = world;
  const events = hub.channel<GameEvent>('games', (id) => catchUp(id));
  const audience = createAudience(events, hub.presence('games'), store);
  const inOrder = oneAtATime();
  const boards = trackBoards(world);
  const lookups = { think: world.think, library: createLibrary(world.words, world.think), boards };
  const referee = createReferee({ ...world, ...lookups, store: boards.store, events });
  const computer = createComputer({ ...world, ...lookups, referee });
  const lastOutage = hub.lastOutage(now);
  const timekeeper = createTimekeeper({ ...world, referee, computer, inOrder, lastOutage });
  const catchUp: CatchUp<GameEvent> = gameCatchUp(store, audience, timekeeper, now);
  return {
    referee,
    lookups,
    engine: createEngine({ ...world, referee, computer, timekeeper, events, inOrder }),
    timekeeper,
    feed: gameFeed(store, events, audience, now),
    onChange: succession(store, events, inOrder),
  };
}
