import { isFindable } from '../../rooms/room';
import type { Entry } from '../entry';
import type { GameRows } from './game-rows';
import type { Statements } from './statements';

/** For a store that is being filled, and in which nobody plays yet. */
export function putter({ writer }: Statements, rows: GameRows): (entry: Entry) => void {
  const deleteGame = writer('DELETE FROM games WHERE id = ?');
  const putOpen = writer('INSERT OR REPLACE INTO open_games VALUES (?, ?, ?)');
  const putRoom = writer('INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?, ?)');
  const putRecord = writer('INSERT OR REPLACE INTO outbox VALUES (?, ?)');

  return (entry) => {
    if (entry.type === 'record') putRecord(entry.record.summary.id, JSON.stringify(entry.record));
    else if (entry.type === 'room') {
      const { room } = entry;
      putRoom(room.code, room.version, Number(isFindable(room)), room.wakeAt, JSON.stringify(room));
    } else {
      const { game, moves, openFor } = entry;
      const texts = moves.map((made) => JSON.stringify(made));
      deleteGame(game.id);
      rows.write(game, texts);
      for (const id of openFor) putOpen(game.id, id, Number(game.opponent === 'online'));
    }
  };
}
