import { seededRandom, shuffled } from '../../game-service/src/games/random';
import {
  advance,
  isFree,
  type Arena,
  type Entry,
  type Pair,
  type Row,
} from '../../game-service/src/tournaments/arena';
import { restMs, type pairUp } from '../../game-service/src/tournaments/pairing';
import { tableOf } from '../../game-service/src/tournaments/table';
import { beats, lengthOfGame, rankCorrelation, skillFrom, type Field, type Run } from './field';

type Pairing = typeof pairUp;
type Ending = Extract<Entry, { type: 'ended' }>;

/** The longest that a server leaves between two looks. */
const tickMs = 500;

/** Anybody who is free and has rested, whomever they played last. */
export function atRandom(seed: number): Pairing {
  const random = seededRandom(1000 + seed);
  return (_arena, free, _mayMeet, now) => {
    const rested = free.filter(({ games, freeAt }) => games.length === 0 || now - freeAt >= restMs);
    const pool = shuffled(rested, random);
    return Array.from(
      { length: pool.length >> 1 },
      (_pair, nth) => pool.slice(2 * nth, 2 * nth + 2) as Pair<Row>,
    );
  };
}

export function simulate(field: Field, pairing: Pairing, seed: number): Run {
  const random = seededRandom(seed);
  const skills = Array.from({ length: field.players }, () => skillFrom(field, random));
  const skillOf = ({ key }: Row): number => skills[Number(key)] ?? NaN;
  const run: Omit<Run, 'correlation'> = { gaps: [], firstWaits: [], waits: [] };
  const joins = skills.map((_skill, key): Entry => ({ type: 'joined', key: String(key), at: 0 }));
  let arena: Arena = advance(new Map(), joins).arena;
  let endings: Ending[] = [];

  function begin([first, second]: Pair<Row>, now: number): Entry {
    const game = { gameId: String(run.gaps.length), keys: [first.key, second.key] as Pair<string> };
    const isWon = beats(skillOf(first), skillOf(second), random);
    const at = now + lengthOfGame(field, random);
    endings.push({
      ...game,
      type: 'ended',
      at,
      outcomes: isWon ? ['win', 'loss'] : ['loss', 'win'],
      absent: [],
    });
    run.gaps.push(Math.abs(skillOf(first) - skillOf(second)));
    return { ...game, type: 'paired', at: now };
  }

  for (let now = 0; ; now += tickMs) {
    arena = advance(
      arena,
      endings.filter(({ at }) => at <= now),
    ).arena;
    endings = endings.filter(({ at }) => at > now);
    const left = [...arena.values()].filter(({ games }) => games.length < field.games);
    if (left.length < 2) break;

    const free = left.filter(isFree);
    const couples = free.length > 1 ? pairing(arena, free, () => true, now) : [];
    for (const { games, freeAt } of left.length === field.players ? couples.flat() : [])
      (games.length === 0 ? run.firstWaits : run.waits).push(now - freeAt);
    arena = advance(
      arena,
      couples.map((couple) => begin(couple, now)),
    ).arena;
  }
  return { ...run, correlation: rankCorrelation(tableOf(arena).map(({ row }) => skillOf(row))) };
}
