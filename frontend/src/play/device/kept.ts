import type { Game } from '@reverse-hangman/shared/contracts/game';
import { storedValue } from '../../platform/storage/stored-value';

export const devicePrefix = 'device-';

/** Whether it is played on this device. The server knows nothing of it: no replay, no review. */
export const isOnDevice = ({ id }: Pick<Game, 'id'>): boolean => id.startsWith(devicePrefix);

/** The games on this device as their player sees them, the one played last first. */
export const deviceGames = storedValue<Game[]>('localStorage', 'device-games');
