import type { Started } from '../server-process';
import type { Turn } from './script';

/** Where the two clients of a match report. */
export interface Witness {
  /** This seat's client now has the match as it stands after so many moves. */
  saw: (seat: number, moves: number) => void;
  fail: (reason: string) => void;
}

/** The two clients of a match. */
export interface Clients {
  /** `number` counts the match's moves from 1. */
  send(turn: Turn, number: number): void;
  /** Null from a server that keeps none. */
  score(): number[] | null;
  close(): void;
}

/** Two players, who start one match after another. Resolves once both are connected to it. */
export type Pair = (witness: Witness) => Promise<Clients>;

export interface Arena {
  server: Started;
  /** The process of a database that the server relies on. */
  storePid?: number;
  pair(): Promise<Pair>;
  stop(): Promise<void>;
}

export interface Contender {
  name: string;
  start(nodeArgs: string[]): Promise<Arena>;
}
