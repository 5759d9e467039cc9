// How a player and their friends did on one day.
import type {
  DailyTable,
  DailyTry,
  Series,
  TableRow,
} from '@reverse-hangman/shared/contracts/daily';
import type { Friendship } from '@reverse-hangman/shared/contracts/friends';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { dateOf, type DailyKind } from '@reverse-hangman/shared/games/daily';
import { gameTraits } from '@reverse-hangman/shared/games/traits';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { ArchiveParts } from './archive';
import { forHistory } from './series';
import { begunBy, isMet, statusOf, triedOn, tryIn } from './tries';

export interface TableParts extends Omit<ArchiveParts, 'wordPlayedOn'> {
  friendsOf: (playerId: string) => Promise<Friendship[]>;
}

interface Entry {
  player: Player;
  tried: DailyTry | null;
}

/** The less, the better. Null for a try that has no place. */
function markOf(kind: DailyKind, { tried }: Entry): number | null {
  if (!tried?.result || !isMet(tried.result) || tried.tooFast) return null;
  const { timeMs, points } = tried.result;
  return gameTraits[kind].daily.best === 'fewest' ? timeMs : -points;
}

const statusOrder = ['over', 'playing', 'open'];

function rowsOf(kind: DailyKind, entries: Entry[]): TableRow[] {
  const marks = entries.flatMap((entry) => markOf(kind, entry) ?? []);
  const rows = entries.map((entry) => {
    const { player, tried } = entry;
    const mark = markOf(kind, entry);
    const place = mark === null ? null : 1 + marks.filter((other) => other < mark).length;
    return { player, status: statusOf(tried), result: tried?.result ?? null, place };
  });
  const unplaced = rows.length + 1;
  return rows.sort(
    (a, b) =>
      (a.place ?? unplaced) - (b.place ?? unplaced) ||
      statusOrder.indexOf(a.status) - statusOrder.indexOf(b.status) ||
      a.player.name.localeCompare(b.player.name),
  );
}

export async function readTable(
  parts: TableParts,
  series: Series,
  date: string,
  caller: Player,
): Promise<DailyTable> {
  if (date > dateOf(parts.now())) throw new ProblemError('not-found', 'That day has not begun.');
  const friends = (await parts.friendsOf(caller.id)).filter(({ status }) => status === 'friend');
  const players = [caller, ...friends.map(({ player }) => player)];
  const day = { first: date, last: date, players: players.map(({ id }) => id) };
  const over = await parts.triesOf({ ...forHistory(series), ...day });

  /** One that history lacks is unfinished, or on its way there. */
  async function tryOf(player: Player): Promise<DailyTry | null> {
    const known = over.find(({ playerId }) => playerId === player.id);
    if (known) return known;
    const game = await (player === caller
      ? triedOn(parts, series, date, caller)
      : begunBy(parts, series, date, player.id));
    return game && tryIn(game, date, player.id);
  }

  const entries = await Promise.all(
    players.map(async (player) => ({ player, tried: await tryOf(player) })),
  );
  return { ...series, date, rows: rowsOf(series.kind, entries) };
}
