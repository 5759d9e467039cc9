import { storedValue } from '../storage/stored-value';

export interface PushChoice {
  /** Who has turned notifications on in this browser. */
  playerId: string;
  subscriptionId: string;
  /** Stands for what the server was last told: the token, the language and the address. */
  told: string;
}

/** Unset while notifications are off. */
export const pushChoice = storedValue<PushChoice>('localStorage', 'push');
