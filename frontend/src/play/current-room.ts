import { storedValue } from '../platform/storage/stored-value';

/** The code of the room that waits for this tab: in its lobby, or in a game that goes on. */
export const currentRoom = storedValue<string>('sessionStorage', 'room');
