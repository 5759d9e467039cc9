import { normaliseCode } from '@reverse-hangman/shared/codes';
import type { Thing } from '@reverse-hangman/shared/contracts/moderation';
import { ownedBy, tellOfClosing, type Listed } from '../moderation/moderated';
import type { Notices } from '../notices/notices';
import type { Collection } from '../store/collections';
import type { Entrants } from './entrants';
import type { Keeper } from './keeper';
import type { Presenter } from './present';
import { tournamentLists, type StoredTournament } from './tournament';

interface ModerationParts {
  tournaments: Collection<StoredTournament>;
  keeper: Keeper;
  entrants: Entrants;
  presenter: Presenter;
  notices: Notices;
  now: () => number;
}

const isClosable = ({ status, title }: StoredTournament): boolean =>
  status !== 'over' || title !== null;

const thingOf = (tournament: StoredTournament): Thing => ({
  type: 'tournament',
  id: tournament.code,
  kind: tournament.kind,
  title: tournament.title,
  ...ownedBy(tournament.host),
  open: tournament.status !== 'over',
  closable: isClosable(tournament),
  clues: [],
  players: [],
  count: tournament.playerCount,
});

/** A closed tournament ends as if its time were up, and so keeps its table. */
export function moderateTournaments(parts: ModerationParts): Listed {
  const { tournaments, keeper, entrants, presenter, notices, now } = parts;

  async function close(code: string): Promise<void> {
    const scene = await keeper.read(code);
    if (!scene || !isClosable(scene.tournament)) return;
    const ids = [scene.tournament.host, ...scene.players.values()].map(({ id }) => id);
    if (scene.tournament.status !== 'over') await tellOfClosing(notices, ids, 'tournament', code);
    // That notice has the title.
    if (scene.tournament.announced)
      for (const id of ids) await notices.withdraw(id, `begins-${code}`);
    await keeper.change(code, ({ startsAt, endsAt }) => ({
      set: {
        status: 'over',
        title: null,
        startsAt: Math.min(startsAt, now()),
        endsAt: Math.min(endsAt, now()),
      },
    }));
  }

  return {
    close,
    listPublic: async (range) =>
      (await tournaments.list(tournamentLists.public, range)).map(thingOf),
    async find(code) {
      const scene = await keeper.read(normaliseCode(code));
      if (!scene) return null;
      const players = presenter.show(scene, null).top.map(({ player }) => player);
      return { ...thingOf(scene.tournament), players };
    },
    async onBan(playerId) {
      for (const { code, key } of await entrants.allOf(playerId)) {
        const tournament = await tournaments.load(code);
        if (!tournament) continue;
        if (tournament.host.id === playerId && isClosable(tournament)) await close(code);
        else if (tournament.status !== 'over') await keeper.note(code, { type: 'paused', key });
      }
    },
  };
}
