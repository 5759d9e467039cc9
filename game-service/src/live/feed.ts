// A feed tells a watcher about one thing, such as a game or a room, by socket and by poll alike.
import type { Access, Audience } from '@reverse-hangman/shared/access';
import { normaliseCode } from '@reverse-hangman/shared/codes';
import type { ServerMessage, Subject } from '@reverse-hangman/shared/contracts/live';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { requireAdmitted } from '@reverse-hangman/shared/node/door';
import type { Identity } from '@reverse-hangman/shared/node/tokens';
import type { ProblemError } from '@reverse-hangman/shared/problems';
import { requireScope } from '@reverse-hangman/shared/scopes';

export interface Watcher {
  /**
   * Who counts as there: the player's id, or a random one without a token or with one that only
   * reads. So presence goes by this, and what is shown by `player`.
   */
  id: string;
  player: Player | null;
  address: string;
  /** An object that is given to several watchers in a row is written out once. */
  send(message: ServerMessage): void;
}

export type StopWatching = () => Promise<void> | void;

/** Sends a watcher how things stand, and then every change. It throws if there is no such thing. */
export type Feed = (key: string, watcher: Watcher) => Promise<StopWatching>;

export type Feeds = Record<
  'game' | 'room' | 'rooms' | 'queue' | 'me' | 'challenge' | 'screen' | 'tournament',
  Feed
>;

export function feedOf(subject: Subject): [feed: keyof Feeds, key: string] {
  if ('gameId' in subject) return ['game', subject.gameId];
  if ('roomCode' in subject) return ['room', normaliseCode(subject.roomCode)];
  if ('challengeCode' in subject) return ['challenge', normaliseCode(subject.challengeCode)];
  if ('screenCode' in subject) return ['screen', normaliseCode(subject.screenCode)];
  if ('tournamentCode' in subject) return ['tournament', normaliseCode(subject.tournamentCode)];
  if ('rooms' in subject) return ['rooms', ''];
  return ['queue' in subject ? 'queue' : 'me', ''];
}

/** Whom each still lets in on a closed site, as its route does. */
const audiences: Record<keyof Feeds, Audience> = {
  game: 'visitors',
  room: 'visitors',
  challenge: 'visitors',
  screen: 'visitors',
  tournament: 'visitors',
  rooms: 'browsers',
  queue: 'players',
  me: 'players',
};

export function requireMayWatch(site: Access, feed: keyof Feeds, identity: Identity | null): void {
  requireAdmitted(site, audiences[feed], identity?.player ?? null);
  // To watch the queue keeps a place in it, and to stop gives that up.
  requireScope(identity?.scope, feed === 'queue' ? 'play' : 'read');
}

/** The `id` of a watcher who counts as their player being there. */
export const presentIdOf = (identity: Identity | null): string | undefined =>
  identity?.scope === 'read' ? undefined : identity?.player.id;

/** `about` lets the client tell which of its moves or watches was refused. */
export const errorMessage = (
  { code, message, reason, retryAfterSeconds }: ProblemError,
  about: { key?: string; subject?: Subject } = {},
): ServerMessage => ({ type: 'error', ...about, code, detail: message, reason, retryAfterSeconds });

/** Sets up a watch in steps. They are undone in order when it stops, or if a later one fails. */
export async function withUndo(
  setUp: (onStop: (undo: StopWatching) => void) => Promise<void>,
): Promise<StopWatching> {
  const steps: StopWatching[] = [];
  async function stop(): Promise<void> {
    for (const undo of steps) await undo();
  }

  try {
    await setUp((undo) => steps.push(undo));
    return stop;
  } catch (error) {
    await stop();
    throw error;
  }
}
