import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type {
  OwnTournament,
  TournamentOutline,
} from '@reverse-hangman/shared/contracts/tournament';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import type { Collection } from '../store/collections';
import type { Entrants } from './entrants';
import type { Keeper } from './keeper';
import { ownStanding, type Presenter } from './present';
import { tournamentLists, type StoredTournament } from './tournament';

export interface Lists {
  /** The public ones that have not ended. */
  open(caller: Player | null, query: PageQuery): Promise<Page<TournamentOutline>>;
  /** Those that the caller has opened or joined. */
  of(caller: Player, query: PageQuery): Promise<Page<TournamentOutline>>;
  /** The same, with their rows, for an account's export. */
  dataOf: (playerId: string) => Promise<OwnTournament[]>;
}

interface ListsParts {
  tournaments: Collection<StoredTournament>;
  keeper: Keeper;
  entrants: Entrants;
  presenter: Presenter;
}

export const createLists = ({ tournaments, keeper, entrants, presenter }: ListsParts): Lists => ({
  async open(caller, query) {
    const page = await pageByOffset(query, (range) =>
      tournaments.list(tournamentLists.public, range),
    );
    return { ...page, items: page.items.map((one) => presenter.outline(one, caller)) };
  },

  async of(caller, query) {
    const page = await pageByOffset(query, (range) => entrants.pageOf(caller.id, range));
    const stored = await Promise.all(page.items.map(({ code }) => tournaments.load(code)));
    const items = stored.flatMap((one) =>
      one && one.deletedAt === undefined ? presenter.outline(one, caller) : [],
    );
    return { ...page, items };
  },

  async dataOf(playerId) {
    const data: OwnTournament[] = [];
    for (const { code, player } of await entrants.allOf(playerId)) {
      const scene = await keeper.read(code);
      if (scene)
        data.push({
          ...presenter.outline(scene.tournament, player),
          you: ownStanding(scene, player),
        });
    }
    return data;
  },
});
