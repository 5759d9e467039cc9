import { isFindable, type StoredRoom } from '../../rooms/room';
import { parseStored, type RoomStore } from '../store';
import type { Commit } from './group-commit';
import { type Statements } from './statements';

const parseRoom = (json: string): StoredRoom => parseStored(json) as StoredRoom;

export function embeddedRooms({ writer, reader }: Statements, commit: Commit): RoomStore {
  const insertRoom = writer(
    'INSERT OR IGNORE INTO rooms (version, findable, wake_at, room, code) VALUES (?, ?, ?, ?, ?)',
  );
  const updateRoom = writer(
    'UPDATE rooms SET version = ?, findable = ?, wake_at = ?, room = ? WHERE code = ? AND version = ?',
  );
  const deleteRoom = writer('DELETE FROM rooms WHERE code = ?');
  const selectRoom = reader('SELECT room FROM rooms WHERE code = ?');
  const selectFindable = reader(
    'SELECT room FROM rooms WHERE findable = 1 ORDER BY rowid DESC LIMIT ? OFFSET ?',
  );
  const selectCodes = reader('SELECT code FROM rooms');
  const selectDue = reader('SELECT code FROM rooms WHERE wake_at <= ?');

  function write(room: StoredRoom): number {
    const values = [
      room.version,
      Number(isFindable(room)),
      room.wakeAt,
      JSON.stringify(room),
      room.code,
    ];
    return room.version === 0 ? insertRoom(...values) : updateRoom(...values, room.version - 1);
  }

  return {
    load: (code) => Promise.resolve(selectRoom(code).map(parseRoom)[0] ?? null),
    save: (room) => commit(() => write(room) === 1),
    remove: (code) => commit(() => void deleteRoom(code)),
    codes: () => Promise.resolve(selectCodes()),
    findable: ({ skip, take }) => Promise.resolve(selectFindable(take, skip).map(parseRoom)),
    due: (now) => Promise.resolve(selectDue(now)),
  };
}
