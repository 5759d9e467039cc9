import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { defineScript, type Redis } from '@reverse-hangman/shared/node/redis';
import { shardOf } from './shards';

/*
 * A player's pointer and the game that it names lie in different slots, so no step changes both.
 * The game alone says whether the pointer holds: it does while that attempt to start the game goes
 * on, and while the game is open for the player. Any other pointer may be replaced, so no crash
 * locks anyone out.
 */

/** An attempt that has not stored its game within this time can no longer do so. */
const startingMs = 3000;
const pollMs = 20;

/** Only for a pointer whose game was never stored. The others go when their game expires. */
const pointerMs = 365 * dayMs;

const replacePointer = defineScript<0 | 1>(`
  if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
  redis.call('SET', KEYS[1], ARGV[2], 'PX', ${pointerMs})
  return 1`);

const dropPointer = defineScript<null>(`
  local pointer = redis.call('GET', KEYS[1]) or ''
  if pointer:match(' (.*)') == ARGV[1] then redis.call('DEL', KEYS[1]) end`);

type Standing = 'open' | 'starting' | 'void';

const readStanding = defineScript<Standing>(`
  if redis.call('ZSCORE', KEYS[1], ARGV[1]) then return 'open' end
  return redis.call('GET', KEYS[2]) == ARGV[2] and 'starting' or 'void'`);

const pointerKey = (playerId: string): string => shardOf(playerId).online(playerId);

/** No two attempts make the same pointer, so one that is void stays void. */
const makePointer = (gameId: string): string => `${randomUUID()} ${gameId}`;
const gameIdIn = (pointer: string): string => pointer.slice(pointer.indexOf(' ') + 1);

function standingOf(redis: Redis, playerId: string, pointer: string): Promise<Standing> {
  const id = gameIdIn(pointer);
  const shard = shardOf(id);
  return readStanding(redis, [shard.open(playerId), shard.starting(id)], [id, pointer]);
}

export async function onlineGameIdOf(redis: Redis, playerId: string): Promise<string | null> {
  const pointer = await redis.get(pointerKey(playerId));
  const holds = pointer !== null && (await standingOf(redis, playerId, pointer)) === 'open';
  return holds ? gameIdIn(pointer) : null;
}

async function enrol(redis: Redis, playerId: string, pointer: string): Promise<boolean> {
  for (;;) {
    const former = (await redis.get(pointerKey(playerId))) ?? '';
    const standing = former ? await standingOf(redis, playerId, former) : 'void';
    if (standing === 'open') return false;
    if (standing === 'starting') await pause(pollMs);
    else if (await replacePointer(redis, [pointerKey(playerId)], [former, pointer])) return true;
  }
}

/** For a game that has become open for a player. One who is in another stays there. */
export async function pointAt(redis: Redis, playerId: string, id: string): Promise<void> {
  await enrol(redis, playerId, makePointer(id));
}

export async function dropPointers(redis: Redis, playerIds: string[], id: string): Promise<void> {
  await Promise.all(playerIds.map((playerId) => dropPointer(redis, [pointerKey(playerId)], [id])));
}

/**
 * Marks a game as starting and points its players at it. Gives the pointer, or null if one of them
 * is in another game. Players are always taken in the same order, so no two wait for each other.
 */
export async function gather(
  redis: Redis,
  playerIds: string[],
  id: string,
): Promise<string | null> {
  const marker = shardOf(id).starting(id);
  const pointer = makePointer(id);
  await redis.set(marker, pointer, 'PX', startingMs);
  const inOrder = playerIds.toSorted();
  for (const [enrolled, playerId] of inOrder.entries()) {
    if (await enrol(redis, playerId, pointer)) continue;
    await Promise.all([redis.del(marker), dropPointers(redis, inOrder.slice(0, enrolled), id)]);
    return null;
  }
  return pointer;
}
