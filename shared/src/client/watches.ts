// Who listens to what. News comes by socket, by poll and as a move's answer, and all of it passes
// through here, so that a listener hears each state of a game or a room once, and never an older one.
import type { Game } from '../contracts/game';
import type { ServerMessage, Subject } from '../contracts/live';
import type { Room } from '../contracts/room';

export type Listener = (message: ServerMessage) => void;

export interface Watches {
  add: (subject: Subject, listener: Listener) => void;
  remove: (subject: Subject, listener: Listener) => void;
  has: (subject: Subject) => boolean;
  subjects: () => Subject[];
  /** Whether nothing but notices is watched, which are in no hurry. */
  isCalm: () => boolean;
  /** The last message of this type that the subject's listeners heard. */
  last: <Type extends ServerMessage['type']>(
    subject: Subject,
    type: Type,
  ) => (ServerMessage & { type: Type }) | undefined;
  /** The state of this game or room that its listeners heard last. */
  known: <Thing extends Game | Room>(thing: Thing) => Thing | undefined;
  tell: (message: ServerMessage) => void;
  /** As `tell`, unless it says what they heard last. */
  tellIfNew: (message: ServerMessage) => void;
  /** Makes everything new again. */
  forget: () => void;
}

interface Watch {
  subject: Subject;
  listeners: Set<Listener>;
  /** By type. */
  heard: Map<string, ServerMessage>;
}

/** The same for two subjects that mean the same, as long as a code is normalised. */
export const keyOf = (subject: Subject): string => JSON.stringify(subject);

/** What a message is about, if it answers a watch. */
function subjectOf(message: ServerMessage): Subject | undefined {
  switch (message.type) {
    case 'game':
      return { gameId: message.game.id };
    case 'presence':
    case 'reaction':
      return { gameId: message.gameId };
    case 'room':
      return { roomCode: message.room.code };
    case 'room-closed':
      return { roomCode: message.roomCode };
    case 'challenge':
      return { challengeCode: message.challenge.code };
    case 'screen':
      return { screenCode: message.screen.code };
    case 'tournament':
      return { tournamentCode: message.tournament.code };
    case 'rooms':
      return { rooms: true };
    case 'queue':
      return { queue: true };
    case 'notices':
      return { me: true };
    case 'error':
      return message.subject;
    default:
      return undefined;
  }
}

const contentOf = (message: ServerMessage | undefined): string =>
  JSON.stringify({ ...message, now: undefined, dropped: undefined });

export function createWatches(): Watches {
  const watches = new Map<string, Watch>();

  const watchOf = (subject: Subject | undefined): Watch | undefined =>
    subject && watches.get(keyOf(subject));
  const last = ((subject, type) => watchOf(subject)?.heard.get(type)) as Watches['last'];
  const known = ((thing: Game | Room) =>
    'id' in thing
      ? last({ gameId: thing.id }, 'game')?.game
      : last({ roomCode: thing.code }, 'room')?.room) as Watches['known'];

  function tell(message: ServerMessage): void {
    const thing = message.type === 'game' ? message.game : message.type === 'room' && message.room;
    // Suggestions, deadlines and who is present change a thing without changing its version.
    if (thing && thing.version < (known(thing)?.version ?? 0)) return;
    const watch = watchOf(subjectOf(message));
    watch?.heard.delete('error');
    watch?.heard.set(message.type, message);
    for (const listener of watch?.listeners ?? []) listener(message);
  }

  return {
    add(subject, listener) {
      const listeners = new Set(watchOf(subject)?.listeners).add(listener);
      watches.set(keyOf(subject), { subject, listeners, heard: new Map() });
    },
    remove(subject, listener) {
      const listeners = watchOf(subject)?.listeners;
      if (listeners?.delete(listener) && listeners.size === 0) watches.delete(keyOf(subject));
    },
    has: (subject) => watches.has(keyOf(subject)),
    subjects: () => Array.from(watches.values(), ({ subject }) => subject),
    isCalm: () => [...watches.values()].every(({ subject }) => 'me' in subject),
    last,
    known,
    tell,
    tellIfNew(message) {
      const before = watchOf(subjectOf(message))?.heard.get(message.type);
      if (message.type === 'reaction' || contentOf(message) !== contentOf(before)) tell(message);
    },
    forget() {
      for (const { heard } of watches.values()) heard.clear();
    },
  };
}
