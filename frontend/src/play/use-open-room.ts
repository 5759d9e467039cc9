import type { NewRoomInput } from '@reverse-hangman/shared/contracts/room';
import { useStart, type Starter } from './use-start-game';

/** Creates a room and goes to it. */
export const useOpenRoom = (): Starter<NewRoomInput> =>
  useStart(
    async (api, room: NewRoomInput, key) =>
      `/rooms/${(await api('POST /rooms', { body: room, key })).code}`,
  );
