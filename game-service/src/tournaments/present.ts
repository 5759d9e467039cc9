// A tournament as its callers see it.
import { publicLink } from '@reverse-hangman/shared/codes';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type {
  Standing,
  Tournament,
  TournamentOutline,
} from '@reverse-hangman/shared/contracts/tournament';
import { publicSettings } from '../engine/settings';
import { remember } from '../games/remember';
import { isOnStreak } from './arena';
import { rowOf, type Scene } from './journal';
import { tableOf, type Placed } from './table';
import { anonymous, type StoredTournament } from './tournament';

export interface Presenter {
  outline(tournament: StoredTournament, caller: Player | null): TournamentOutline;
  show(scene: Scene, caller: Player | null): Tournament;
}

const topRows = 20;

/** The top goes to every watcher, and so is kept small. */
const gamesShown = { top: 10, row: 100 };

export function standingOf({ players }: Scene, placed: Placed, most = gamesShown.row): Standing {
  const { row, place, opponentPoints } = placed;
  return {
    player: players.get(row.key) ?? anonymous(),
    place,
    points: row.points,
    opponentPoints,
    gameCount: row.games.length,
    games: row.games
      .slice(-most)
      .map(({ gameId, outcome, points }) => ({ gameId, outcome, points })),
    streak: isOnStreak(row),
    paused: row.state !== 'in',
    gameId: row.game?.begun ? row.game.gameId : null,
  };
}

export function ownStanding(scene: Scene, player: Pick<Player, 'id'> | null): Standing | null {
  const own = rowOf(scene, player);
  const placed = own && tableOf(scene.arena).find(({ row }) => row === own);
  return placed ? standingOf(scene, placed) : null;
}

const topOf = remember((scene: Scene): Standing[] =>
  tableOf(scene.arena)
    .slice(0, topRows)
    .map((placed) => standingOf(scene, placed, gamesShown.top)),
);

export function createPresenter(publicUrl: string | undefined): Presenter {
  const outline: Presenter['outline'] = (tournament, caller) => {
    const { code, kind, title, settings, minutes, visibility, bots, host, status } = tournament;
    return {
      code,
      link: publicLink(publicUrl, 'tournament', code),
      kind,
      title,
      settings: caller?.id === host.id ? settings : publicSettings(settings),
      minutes,
      visibility,
      bots,
      host,
      status,
      startsAt: new Date(tournament.startsAt).toISOString(),
      endsAt: new Date(tournament.endsAt).toISOString(),
      playerCount: tournament.playerCount,
    };
  };

  return {
    outline,
    show: (scene, caller) => ({
      ...outline(scene.tournament, caller),
      top: topOf(scene),
      you: ownStanding(scene, caller),
    }),
  };
}
