import { isFindable } from '../../rooms/room';
import type { Entry } from '../entry';
import { wakeTimeOf } from '../store';
import type { Statements } from './statements';

export function putter({ writer }: Statements): (entry: Entry) => void {
  const putGame = writer('INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?)');
  const putMove = writer('INSERT OR REPLACE INTO moves VALUES (?, ?, ?, ?)');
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
      putGame(game.id, game.revision, game.expiresAt, wakeTimeOf(game), JSON.stringify(game));
      moves.forEach(({ move, key }, at) => putMove(game.id, at + 1, key, JSON.stringify(move)));
      for (const id of openFor) putOpen(game.id, id, Number(game.opponent === 'online'));
    }
  };
}
