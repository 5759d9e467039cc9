import type { Player } from '@reverse-hangman/shared/contracts/player';
import { createContext, use } from 'react';
import { useStored } from '../storage/use-stored';
import type { Connection } from './connection';

export const ConnectionContext = createContext<Connection | null>(null);

export function useConnection(): Connection {
  const connection = use(ConnectionContext);
  if (!connection) throw new Error('There is no ConnectionContext above this component.');
  return connection;
}

/** Undefined until the visitor first plays or signs in. */
export const usePlayer = (): Player | undefined => useStored(useConnection().session)?.player;
