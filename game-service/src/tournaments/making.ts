// Opens a tournament from a request.
import { randomUUID } from 'node:crypto';
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { NewTournament } from '@reverse-hangman/shared/contracts/tournament';
import { dateOf, dayMs } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';
import { requireDecentName } from '@reverse-hangman/shared/node/fit-name';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { deriveCode } from '../codes';
import type { Engine } from '../engine/engine';
import { usesUpload } from '../engine/settings';
import { oneAtATime } from '../one-at-a-time';
import type { Collection } from '../store/collections';
import { storedFormat } from '../store/store';
import type { Entrants } from './entrants';
import type { Scene } from './journal';
import type { Keeper } from './keeper';
import { tournamentLists, wakeTimeOf, type StoredTournament } from './tournament';

/** A `key` that this player has used within a day gives the tournament that it opened. */
export type Make = (
  host: Player,
  request: NewTournament,
  sending: { key?: string; address: string },
) => Promise<Scene>;

interface MakingParts extends Pick<Kit, 'derive' | 'counters' | 'rateLimited'> {
  tournaments: Collection<StoredTournament>;
  keeper: Keeper;
  entrants: Entrants;
  engine: Engine;
  now: () => number;
}

const minuteMs = 60_000;

/** By so much a caller's clock may be behind, when they mean "now". */
const lateMs = 5 * minuteMs;

const invalid = (detail: string): ProblemError => new ProblemError('invalid-request', detail);

function startingTime({ startsAt, waitMinutes }: NewTournament, now: number): number {
  if (!startsAt) return now + (waitMinutes ?? 0) * minuteMs;
  if (typeof waitMinutes === 'number')
    throw invalid('body: takes only one of "startsAt" and "waitMinutes".');
  const time = Date.parse(startsAt);
  const days = limits.tournamentDaysAhead;
  if (time >= now - lateMs && time <= now + days * dayMs) return Math.max(time, now);
  throw invalid(`startsAt: must be in the future, and within ${days} days.`);
}

function requireFitForPublic(host: Player, { title, settings }: NewTournament): void {
  if (host.guest) throw new ProblemError('forbidden', 'A public tournament needs an account.');
  if (title) requireDecentName(title, 'title');
  // A game shows its list's id to its players, and here anybody can become one.
  if (usesUpload(settings))
    throw invalid('settings.dictionary: an own word list needs a private tournament.');
}

export function createMaking(parts: MakingParts): Make {
  const { tournaments, keeper, entrants, engine, derive, counters, now } = parts;
  const opened = createThrottle(counters, 'tournaments', limits.tournamentsPerHour, 60 * minuteMs);
  const inOrder = oneAtATime();

  async function requireRoom({ id }: Player): Promise<void> {
    const most = limits.openTournaments;
    const last = await tournaments.list(tournamentLists.openOf(id), { skip: most - 1, take: 1 });
    if (last.length === 0) return;
    const detail = `You have ${most} tournaments that have not ended. Delete one first.`;
    throw new ProblemError('forbidden', detail);
  }

  async function settingsOf(host: Player, { kind, settings }: NewTournament): Promise<JsonObject> {
    if (typeof settings.boardId === 'string')
      throw invalid('settings.boardId: a tournament draws a new board for each game.');
    const checked = await engine.checkSettings(kind, settings, host.id);
    // The winner of a race is not kept waiting for the loser.
    return 'playForPlaces' in checked ? { ...checked, playForPlaces: false } : checked;
  }

  async function open(
    code: string,
    host: Player,
    request: NewTournament,
    address: string,
  ): Promise<void> {
    const { kind, title, minutes, visibility, bots } = request;
    if (visibility === 'public') requireFitForPublic(host, request);
    await requireRoom(host);
    const settings = await settingsOf(host, request);
    const time = now();
    const startsAt = startingTime(request, time);
    if (parts.rateLimited) await opened.take(address);

    const tournament: StoredTournament = {
      format: storedFormat,
      version: 0,
      wakeAt: null,
      code,
      kind,
      title: title === '' ? null : title,
      settings,
      minutes,
      visibility,
      bots,
      host,
      status: startsAt > time ? 'waiting' : 'playing',
      announced: startsAt === time,
      startsAt,
      endsAt: startsAt + minutes * minuteMs,
      madeUpUntil: time,
      lookedAt: time,
      playerCount: 0,
      pageCount: 0,
      recent: [],
    };
    // The host comes first, so that there is no tournament which a change to them would miss.
    await entrants.enter(code, host);
    await tournaments.save({ ...tournament, wakeAt: wakeTimeOf(tournament, new Map()) });
  }

  return (host, request, { key = randomUUID(), address }) =>
    inOrder(host.id, async () => {
      const codeAt = (time: number): string =>
        deriveCode('tournament', derive, `${host.id} ${dateOf(time)} ${key}`);
      const code = codeAt(now());
      const earlier =
        (await tournaments.load(code)) ?? (await tournaments.load(codeAt(now() - dayMs)));
      if (!earlier) await open(code, host, request, address);
      const scene = await keeper.read(earlier?.code ?? code);
      if (scene) return scene;
      throw invalid('Idempotency-Key: the tournament that it opened has been deleted.');
    });
}
