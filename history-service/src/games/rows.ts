// A finished game as rows of Game, Seat and Round, and back again.
import type { GameResult, Team } from '@reverse-hangman/shared/contracts/game';
import type {
  GameRecord,
  GameSummary,
  RoundFacts,
} from '@reverse-hangman/shared/contracts/history';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { closeOf, dateOf, isFromArchive } from '@reverse-hangman/shared/games/daily';
import { levels } from '@reverse-hangman/shared/games/levels';
import { isSlur } from '@reverse-hangman/shared/node/slurs';
import { playerColumns, playerOf } from '../accounts/player';
import type { Connection, Game, Round, Seat } from '../database/database';

/** What a board adds to the statistics, given the other boards of its challenge. */
export interface BoardPart {
  isHeld: boolean;
  /** If it is the one board that stands for its word: whose word that is. */
  wordmasterId: string | undefined;
}

export interface FinishedRecord extends Omit<GameRecord, 'replay'> {
  /** Packed. */
  replay: Uint8Array;
  /** For a daily challenge that is to be in no statistics yet: when it closes. */
  heldUntil: number | null;
  /** For a board of a challenge. */
  asBoard?: BoardPart;
  /** The ids of its players, but for those who have deleted their accounts. */
  players: string[];
}

export interface GameRows {
  game: Game;
  seats: Seat[];
  rounds: Round[];
}

/** In place of an id: the computer's in Seat, and a deleted account's in Round. */
export const nobody = '';

/** What the filters ask of a game. All three tables have these columns. */
export const filterColumns = ['kind', 'dictionary', 'opponent', 'level', 'ranked'] as const;
type Shared = Pick<
  Game,
  (typeof filterColumns)[number] | 'finishedAt' | 'listed' | 'counted' | 'withBot'
>;

type Guess = RoundFacts['guesses'][number];

const lettersOf = (guesses: Guess[]): Pick<Round, 'guesses' | 'hits'> => ({
  guesses: guesses.map(({ letter }) => letter).join(''),
  hits: guesses.map(({ letter, hit }) => (hit ? letter : '')).join(''),
});

const guessesIn = (rounds: RoundFacts[]): Guess[] => rounds.flatMap(({ guesses }) => guesses);

/** A round without a word is scored in other things, such as minutes, which make no record. */
const pointsIn = (rounds: RoundFacts[]): number =>
  rounds.reduce((sum, { word, points }) => sum + (word === '' ? 0 : points), 0);

/** The strongest computer's. One that only sets the word of a game alone is no opponent. */
const levelOf = ({ opponent, seats }: GameSummary): string | null =>
  levels.findLast(
    (level) => opponent !== 'none' && seats.some((team) => team.computer === level),
  ) ?? null;

function resultOf({ opponent, result }: GameSummary, seat: number): string | null {
  if (opponent === 'local' || opponent === 'none' || result.reason === 'called-off') return null;
  if (result.winners.length === 0) return 'draw';
  return result.winners.includes(seat) ? 'win' : 'loss';
}

/**
 * A word that was given up leaves no round, and a challenge that was finished late may have been
 * played with the answer in hand.
 */
function metDaily({ summary: { daily, finishedAt }, rounds: [round] }: FinishedRecord): boolean {
  if (daily === null || round === undefined) return false;
  return round.outcome !== 'resigned' && Date.parse(finishedAt) < closeOf(daily);
}

/** Tells which of their rows in Guest has a player's name. */
export type NameNumber = (player: Player) => number;

function seatRows(record: FinishedRecord, shared: Shared, nameNumber: NameNumber): Seat[] {
  const { summary, players, rounds, solves } = record;
  const members = summary.seats.flatMap(({ players: team, computer }, seat) =>
    (team.length > 0 ? team : [null]).map((player) => ({ player, seat, computer })),
  );
  const ids = idsByPosition(summary);
  return members.map(({ player, seat, computer }, position) => {
    const playerId = player?.id ?? nobody;
    const isFirst = ids.indexOf(playerId) === position;
    const theirs = isFirst ? rounds : [];
    const guessed = theirs.filter(({ guesserId }) => guesserId === playerId);
    const chosen = theirs.filter(({ wordmasterId }) => wordmasterId === playerId);
    // Whoever made a challenge, or has tried it as another guest, knows its board. A past day's is public.
    const isTimed = isFirst && !record.asBoard && !isFromArchive(summary);
    const solve = solves?.find((one) => isTimed && one.playerId === playerId);
    return {
      playerId,
      gameId: summary.id,
      seat,
      position,
      nameNumber: player ? nameNumber(player) : 0,
      own: isFirst && players.includes(playerId),
      computer,
      score: summary.score?.[seat] ?? null,
      result: resultOf(summary, seat),
      ...lettersOf(guessesIn(theirs).filter((guess) => guess.playerId === playerId)),
      roundsGuessed: guessed.length,
      pointsScored: pointsIn(guessed),
      wordsChosen: chosen.length,
      pointsConceded: pointsIn(chosen),
      shape: solve ? `${solve.width} ${solve.height} ${solve.difficulty}` : null,
      solveMs: solve ? BigInt(solve.timeMs) : null,
      metDaily: metDaily(record),
      date: dateOf(shared.finishedAt.getTime()),
      daily: summary.daily,
      ...shared,
    };
  });
}

function roundRows(record: FinishedRecord, shared: Shared): Round[] {
  const { summary, rounds, players, challenge, asBoard } = record;
  const known = (id: string | null): string | null =>
    id === null || players.includes(id) ? id : nobody;
  const isRepeat = challenge?.wordmasterId !== undefined && asBoard?.wordmasterId === undefined;
  return rounds.map((round, index) => ({
    gameId: summary.id,
    number: index + 1,
    word: round.word === '' ? null : round.word,
    listable: round.listable && !isSlur(round.word) && !isRepeat,
    wordmasterId: isRepeat ? nobody : (asBoard?.wordmasterId ?? known(round.wordmasterId)),
    guesserId: known(round.guesserId),
    firstGuess: round.guesses[0]?.letter ?? null,
    ...lettersOf(round.guesses),
    outcome: round.outcome,
    points: round.points,
    tiebreak: round.tiebreak ?? false,
    ...shared,
  }));
}

export function rowsOf(record: FinishedRecord, nameNumber: NameNumber, withBot: boolean): GameRows {
  const { summary, heldUntil } = record;
  const { winners, reason, calledOffBy } = summary.result;
  const shared = {
    finishedAt: new Date(summary.finishedAt),
    kind: summary.kind,
    dictionary: record.dictionary,
    opponent: summary.opponent,
    level: levelOf(summary),
    ranked: summary.ranked,
    listed: record.listed,
    counted: heldUntil === null && !record.asBoard?.isHeld,
    withBot,
  };
  const game = {
    id: summary.id,
    heldUntil: heldUntil === null ? null : new Date(heldUntil),
    daily: summary.daily,
    challenge: summary.challenge?.code ?? null,
    wordNumber: summary.challenge?.number ?? null,
    wordCount: summary.challenge?.wordCount ?? null,
    startedAt: new Date(summary.startedAt),
    seats: summary.seats.length,
    winners: winners.join(' '),
    reason,
    calledOffBy: calledOffBy?.join(' ') ?? null,
    tooFast: record.tooFast ?? false,
    ...lettersOf(guessesIn(record.rounds).filter(({ playerId }) => playerId !== null)),
    settings: JSON.stringify(summary.settings),
    board: summary.board ? JSON.stringify(summary.board) : null,
    days: summary.days ?? null,
    ...shared,
  };
  return { game, seats: seatRows(record, shared, nameNumber), rounds: roundRows(record, shared) };
}

/** Rows are found by their games' times, which lead the keys. Other games may share those. */
export function atTimesOf(games: Pick<Game, 'finishedAt'>[]): { finishedAt: { in: Date[] } } {
  // Prisma splits a long list over statements, and a time in two of them would give its rows twice.
  const times = new Set(games.map(({ finishedAt }) => finishedAt.getTime()));
  return { finishedAt: { in: [...times].map((time) => new Date(time)) } };
}

/** Gives the function that tells the rows of a game, by its id. */
export function byGame<Row extends { gameId: string }>(rows: Row[]): (id: string) => Row[] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    if (!groups.get(row.gameId)?.push(row)) groups.set(row.gameId, [row]);
  }
  return (id) => groups.get(id) ?? [];
}

export async function withSeatsAndRounds(
  connection: Connection,
  games: Game[],
): Promise<GameRows[]> {
  const where = atTimesOf(games);
  const seatsOf = byGame(await connection.seat.findMany({ where }));
  const roundsOf = byGame(await connection.round.findMany({ where }));
  return games.map((game) => ({ game, seats: seatsOf(game.id), rounds: roundsOf(game.id) }));
}

type Seated = Pick<Seat, 'playerId' | 'nameNumber'>;

/** Gives the function that tells who is in one of these seats by now. */
async function playersIn(
  connection: Connection,
  seats: Seated[],
): Promise<(seat: Seated) => Player> {
  const where = { id: { in: [...new Set(seats.map(({ playerId }) => playerId))] } };
  const [guests, accounts] = await Promise.all([
    connection.guest.findMany({ where }),
    connection.account.findMany({ where, select: playerColumns }),
  ]);
  const players = new Map(accounts.map((account) => [account.id, playerOf(account)]));
  const guestNames = new Map(guests.map((one) => [`${one.id} ${one.nameNumber}`, one.name]));
  return ({ playerId: id, nameNumber }) =>
    players.get(id) ?? {
      id,
      name: guestNames.get(`${id} ${nameNumber}`) ?? 'Anonymous',
      guest: true,
    };
}

const seatsIn = (list: string): number[] => (list === '' ? [] : list.split(' ').map(Number));

export async function summariesOf(connection: Connection, games: Game[]): Promise<GameSummary[]> {
  if (games.length === 0) return [];
  const rows = await connection.seat.findMany({
    where: atTimesOf(games),
    select: {
      gameId: true,
      playerId: true,
      seat: true,
      position: true,
      nameNumber: true,
      computer: true,
      score: true,
    },
  });
  const rowsIn = byGame(rows.sort((a, b) => a.position - b.position));
  const playerIn = await playersIn(connection, rows);

  return games.map((game) => {
    const seats: Team[] = [];
    const score: number[] = [];
    for (const row of rowsIn(game.id)) {
      const team = (seats[row.seat] ??= {
        players: [],
        computer: row.computer as Team['computer'],
      });
      if (row.playerId !== nobody) team.players.push(playerIn(row));
      if (row.score !== null) score[row.seat] = row.score;
    }
    return {
      id: game.id,
      kind: game.kind as GameSummary['kind'],
      opponent: game.opponent as GameSummary['opponent'],
      ranked: game.ranked,
      ...(game.days !== null && { days: game.days }),
      daily: game.daily,
      ...(game.challenge !== null && {
        challenge: {
          code: game.challenge,
          number: Number(game.wordNumber),
          wordCount: Number(game.wordCount),
        },
      }),
      settings: JSON.parse(game.settings) as GameSummary['settings'],
      seats,
      startedAt: game.startedAt.toISOString(),
      finishedAt: game.finishedAt.toISOString(),
      result: {
        winners: seatsIn(game.winners),
        reason: game.reason as GameResult['reason'],
        ...(game.calledOffBy !== null && { calledOffBy: seatsIn(game.calledOffBy) }),
      },
      score: score.length > 0 ? score : null,
      ...(game.board !== null && { board: JSON.parse(game.board) as GameSummary['board'] }),
    };
  });
}

/** As the rows of Seat are numbered. */
export const idsByPosition = ({ seats }: Pick<GameSummary, 'seats'>): string[] =>
  seats.flatMap(({ players }) => (players.length > 0 ? players.map(({ id }) => id) : nobody));
