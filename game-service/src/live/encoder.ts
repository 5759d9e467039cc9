// Writes one socket's messages. What it has been sent before may go as a patch.
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ServerMessage } from '@reverse-hangman/shared/contracts/live';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { patchBetween } from '@reverse-hangman/shared/patch';

interface Encoder {
  textOf(message: ServerMessage): string;
  /** Has the watch of this feed and key begin with the whole thing again. */
  forget(name: string): void;
}

/** What was written out last. The viewers of one kind get it one after another. */
let last: { message: ServerMessage; known?: Game | Room; text: string } | undefined;

function shortened(message: ServerMessage, known?: Game | Room): ServerMessage {
  if (known && message.type === 'game') {
    const { game, now } = message;
    return { type: 'patch', gameId: game.id, patch: patchBetween(known, game), now };
  }
  if (known && message.type === 'room') {
    const { room } = message;
    return { type: 'room-patch', roomCode: room.code, patch: patchBetween(known, room) };
  }
  return message;
}

function textOf(message: ServerMessage, known?: Game | Room): string {
  if (last?.message !== message || last.known !== known)
    last = { message, known, text: JSON.stringify(shortened(message, known)) };
  return last.text;
}

export function createEncoder(wishes: { patches?: boolean; roomPatches?: boolean }): Encoder {
  const sent = new Map<string, Game | Room>();

  function swap(name: string, thing: Game | Room): Game | Room | undefined {
    const known = sent.get(name);
    sent.set(name, thing);
    return known;
  }

  return {
    textOf(message) {
      if (message.type === 'game' && wishes.patches)
        return textOf(message, swap(`game ${message.game.id}`, message.game));
      if (message.type === 'room' && wishes.roomPatches && message.room.party)
        return textOf(message, swap(`room ${message.room.code}`, message.room));
      if (message.type === 'room') sent.delete(`room ${message.room.code}`);
      return textOf(message);
    },
    forget: (name) => void sent.delete(name),
  };
}
