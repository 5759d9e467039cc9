import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Racer } from '@reverse-hangman/shared/games/hashi/contract';
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import { at } from '@reverse-hangman/shared/games/hashi/board';
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { bridgesOf, needsOf } from '@reverse-hangman/shared/games/hashi/position';
import type { Viewer } from '../game';
import { layoutFor, parseCounts } from './puzzle';
import {
  correctOf,
  isDealt,
  isOver,
  keepsSolution,
  knownSolutions,
  placesOf,
  type Race,
} from './race';

const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);

/** From the numbers alone, so that it tells nobody whether a bridge is right. */
export function progressOf(layout: Layout, counts: string): number {
  const wanted = sum(layout.islands.map(({ n }) => n));
  const missing = sum(needsOf(layout, parseCounts(counts)).map((need) => Math.max(need, 0)));
  return Math.min(Math.floor((100 * (wanted - missing)) / wanted), 99);
}

export function statusOf(race: Race, seat: Seat): Racer['status'] {
  if (race.solvers.includes(seat)) return 'solved';
  if (race.resigned.includes(seat)) return 'resigned';
  return isOver(race) ? 'unfinished' : 'playing';
}

const showsSolution = (race: Race): boolean => isOver(race) && !keepsSolution(race);

function racersOf(race: Race, layout: Layout): Racer[] {
  const places = isOver(race) && race.setup.race ? placesOf(race) : [];
  return race.racers.map(({ counts, timeMs }, seat) => ({
    status: statusOf(race, seat),
    progress: timeMs === null ? progressOf(layout, counts) : 100,
    timeMs,
    place: timeMs === null ? (places[seat] ?? null) : race.solvers.indexOf(seat) + 1,
    correct: showsSolution(race) ? correctOf(race, seat) : null,
  }));
}

const timeOf = (ms?: number | null): string | null =>
  typeof ms === 'number' ? new Date(ms).toISOString() : null;

function phaseOf(race: Race): ViewOf<'hashi'>['phase'] {
  if (isOver(race)) return 'over';
  if (race.pausedAt !== undefined) return 'paused';
  return race.beganAt === null ? 'countdown' : 'playing';
}

export function viewOf(race: Race, viewer: Viewer): ViewOf<'hashi'> {
  const { setup, racers, beganAt, pausedAt, pauses } = race;
  const { boardId, number, difficulty, imported, unique } = setup.puzzle;
  const layout = layoutFor(boardId);
  const phase = phaseOf(race);
  const isHidden = phase === 'countdown' || phase === 'paused';
  const isWatching = viewer === 'spectator';
  const shown = isWatching && setup.race ? null : at(racers, isWatching ? 0 : viewer);
  return {
    phase,
    boardId: isHidden ? null : boardId,
    ...(number && !isDealt(race) && { number: isHidden ? null : number }),
    width: layout.width,
    height: layout.height,
    difficulty,
    imported,
    unique,
    islands: isHidden ? [] : layout.islands,
    bridges: shown && !isHidden ? bridgesOf(layout, parseCounts(shown.counts)) : [],
    beganAt: timeOf(beganAt),
    ...(pauses && { pauses, pausedAt: phase === 'paused' ? timeOf(pausedAt) : null }),
    hint: isWatching || isHidden ? null : race.hint,
    hints: race.hints,
    racers: racersOf(race, layout),
    solution: showsSolution(race)
      ? bridgesOf(layout, parseCounts(at(knownSolutions(race), 0)))
      : null,
  };
}
