import type { ServerMessage } from '@reverse-hangman/shared/contracts/live';
import { remember } from '../games/remember';

const lasting = remember((value: object) => JSON.stringify(value));

/** An object's JSON with some fields in front that are JSON already. It must have others too. */
const joined = (written: string, rest: object): string =>
  `{${written},${JSON.stringify(rest).slice(1)}`;

const textOfView = (view: { rounds?: unknown }): string =>
  Array.isArray(view.rounds)
    ? joined(`"rounds":${lasting(view.rounds)}`, { ...view, rounds: undefined })
    : JSON.stringify(view);

/** A message's JSON. Most of a game is the same from move to move, and is written only once. */
export function textOf(message: ServerMessage): string {
  if (message.type !== 'game') return JSON.stringify(message);
  const { game, now } = message;
  const text = joined(
    `"seats":${lasting(game.seats)},"settings":${lasting(game.settings)},"view":${textOfView(game.view)}`,
    { ...game, seats: undefined, settings: undefined, view: undefined },
  );
  return `{"type":"game","now":"${now}","game":${text}}`;
}

/** Sockets that are sent the same message object share its bytes. */
export const bytesOf = remember((message: ServerMessage) => Buffer.from(textOf(message)));
