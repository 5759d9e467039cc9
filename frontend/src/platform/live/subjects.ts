import type { ServerMessage, Subject } from '@reverse-hangman/shared/contracts/live';

/** The same for two subjects that mean the same, as long as a room's code is normalised. */
export const keyOf = (subject: Subject): string => JSON.stringify(subject);

/** What a message is about, if it answers a watch. */
export function subjectOf(message: ServerMessage): Subject | undefined {
  switch (message.type) {
    case 'game':
      return { gameId: message.game.id };
    case 'presence':
    case 'reaction':
      return { gameId: message.gameId };
    case 'room':
      return { roomCode: message.room.code };
    case 'room-closed':
      return { roomCode: message.roomCode };
    case 'rooms':
      return { rooms: true };
    case 'queue':
      return { queue: true };
    case 'notices':
      return { me: true };
    case 'error':
      return message.subject;
    case 'ack':
    case 'pong':
      return undefined;
  }
}
