// A party's table follows its room: who takes a seat enters it, and who is removed is struck off.
import type { StoredChallenge } from '../challenges/challenge';
import type { Entrant } from '../challenges/entrant';
import type { Tables } from '../challenges/tables';
import { hasCode } from '../has-code';
import { awayFor, memberOf, reloadMs, type Member, type StoredRoom } from '../rooms/room';
import type { Company } from './party';

/** A word does not wait for somebody who has been gone this long. */
const goneMs = 10_000;

async function enter(tables: Tables, code: string, { player }: Member): Promise<void> {
  // A host who has only presented so far has no row, and nothing to lose.
  const known = await tables.entrantOf(code, player);
  if (known?.standing === 'maker') await tables.drop(known);
  try {
    const entrant = await tables.enter(code, player, 'player');
    // A crash may have kept it out of the roster.
    await tables.change(entrant.id, (same) => same);
  } catch (error) {
    if (!hasCode(error, 'room-full')) throw error;
  }
}

async function rowsFor(
  tables: Tables,
  code: string,
  room: StoredRoom,
): Promise<readonly Entrant[]> {
  const { rows } = await tables.read(code);
  const entered = new Map(rows.map((row) => [row.player.id, row]));
  const changes = [
    ...room.members.map((member) => {
      const { player, seat } = member;
      const row = entered.get(player.id);
      if (!row) return seat === null ? null : enter(tables, code, member);
      if (row.player.name === player.name) return null;
      return tables.change(row.id, (old) => ({ ...old, player }));
    }),
    ...room.removedIds.map((id) => {
      const row = entered.get(id);
      return row ? tables.change(row.id, (old) => ({ ...old, standing: 'removed' })) : null;
    }),
  ].filter((change) => change !== null);
  if (changes.length === 0) return rows;
  await Promise.all(changes);
  return (await tables.read(code)).rows;
}

export async function companyIn(
  room: StoredRoom,
  { code, party }: StoredChallenge,
  tables: Tables,
  now: number,
): Promise<Company> {
  const rows = await rowsFor(tables, code, room);
  const unseated = new Map(rows.map((row) => [row.player.id, row]));
  const players = room.members.flatMap((member) => {
    const row = unseated.get(member.player.id);
    if (!row || member.seat === null) return [];
    unseated.delete(member.player.id);
    const hasFinished = Boolean(party && row.scores[party.number - 1]);
    return { key: row.key, isHere: awayFor(member, now) < goneMs, hasFinished };
  });
  const host = memberOf(room, room.hostId);
  return {
    players,
    out: Array.from(unseated.values(), ({ key }) => key),
    hostIsHere: host !== undefined && awayFor(host, now) < reloadMs,
  };
}
