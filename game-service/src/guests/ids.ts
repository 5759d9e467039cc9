// A guest is stored nowhere. Their id ends in a signature, which tells it from one that is made up.
import { randomUUID } from 'node:crypto';
import type { Kit } from '@reverse-hangman/shared/node/service';

const randomPart = 28;

function signed(derive: Kit['derive'], id: string): string {
  const start = id.slice(0, randomPart);
  return start + derive(`guest ${start}`).toString('hex', 0, 4);
}

export const newGuestId = (derive: Kit['derive']): string => signed(derive, randomUUID());

export const isGuestId = (derive: Kit['derive'], id: string): boolean => signed(derive, id) === id;
