import type { Series } from '@reverse-hangman/shared/contracts/daily';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { gameTraits } from '@reverse-hangman/shared/games/traits';
import { createBoard } from '../challenges/boards';
import { createDealer, type Deal, type DealerParts, type Hand } from '../challenges/dealer';
import type { Engine } from '../engine/engine';
import { hasCode } from '../has-code';
import { oneAtATime } from '../one-at-a-time';
import type { KeepDeal } from './deals';
import { dailyGameId, dailySeed, nameOf } from './secrets';
import { triedOn, type TriesParts } from './tries';

export interface Started {
  game: Game;
  isNew: boolean;
}

/**
 * Gives the player's one game of a day, which is made if need be. It deals any date, so its caller
 * decides which are open. A `word` takes the place of the one that the day's seed gives.
 */
export type Starter = (
  series: Series,
  date: string,
  player: Player,
  word?: string | null,
) => Promise<Started>;

export interface StarterParts extends TriesParts, Omit<DealerParts, 'lookups'> {
  engine: Engine;
  /** Without it, each player's word is drawn anew. */
  keepDeal?: KeepDeal;
}

async function dealFrom(hand: Hand, word: string | null): Promise<Deal> {
  if (word === null) return hand.draw();
  try {
    return await hand.give({ word });
  } catch (error) {
    // The dictionary has dropped it since.
    if (hasCode(error, 'unknown-word')) return hand.draw();
    throw error;
  }
}

export function createStarter(parts: StarterParts): Starter {
  const { engine, derive, keepDeal } = parts;
  const dealer = createDealer({ ...parts, lookups: engine.lookups });
  const inOrder = oneAtATime();

  return (series, date, player, word = null) => {
    const { kind, dictionary } = series;
    const id = dailyGameId(derive, nameOf(series), date, player.id);

    /** False if another replica has made the game first. */
    async function create(): Promise<boolean> {
      const seed = dailySeed(derive, nameOf(series), date);
      const settings = { ...gameTraits[kind].daily.settings, ...(dictionary && { dictionary }) };
      const hand = await dealer.handFor(kind, settings, { player: player.id }, seed);
      const draw = (): Promise<Deal> => dealFrom(hand, word);
      const deal = await (dictionary && keepDeal ? keepDeal(nameOf(series), date, draw) : draw());
      const board = { id, kind, player, settings: hand.settings, deal };
      return createBoard(parts, { ...board, origin: { type: 'daily', id: date }, daily: date });
    }

    return inOrder(id, async () => {
      const tried = await triedOn(parts, series, date, player);
      const isNew = !tried && (await create());
      return { game: await engine.get(tried?.id ?? id, player), isNew };
    });
  };
}
