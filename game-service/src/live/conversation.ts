import { randomUUID } from 'node:crypto';
import { closeCodes } from '@reverse-hangman/shared/close-codes';
import {
  clientMessageSchema,
  subjectSchema,
  type ClientMessage,
  type ServerMessage,
  type Subject,
} from '@reverse-hangman/shared/contracts/live';
import { badToken } from '@reverse-hangman/shared/node/callers';
import { parse } from '@reverse-hangman/shared/node/input';
import { problemFrom } from '@reverse-hangman/shared/node/problem-responses';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Identity } from '@reverse-hangman/shared/node/tokens';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Engine } from '../engine/engine';
import type { Feeds } from './feed';
import { createWatches, type Watches } from './watches';

export interface Line {
  address: string;
  /** Counts a watch against the client's address, or throws. */
  countWatch: () => Promise<void>;
  countMove: (outcome: 'acknowledged' | 'refused' | 'failed') => void;
  send: (message: ServerMessage) => void;
  close: (code: number) => void;
}

/** What is said on one socket. Messages are to be handed in one at a time, in order. */
export interface Conversation {
  hear(text: string): Promise<void>;
  hasBegun(): boolean;
  /** Hangs up if the token has expired or been revoked since the hello. */
  checkToken(): boolean;
  end(): Promise<void>;
}

export interface ConversationParts {
  engine: Engine;
  feeds: Feeds;
  kit: Kit;
}

type MoveMessage = Extract<ClientMessage, { type: 'move' }>;

const ownFaults = ['internal-error', 'service-unavailable', 'dictionary-unavailable'];

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ProblemError('invalid-request', 'A message must be valid JSON.');
  }
}

/** What lets the client tell which of its messages an error is about. */
function referenceIn(message: unknown): { key?: string; subject?: Subject } {
  const { type, key } = Object(message) as Record<string, unknown>;
  if (type === 'watch') return { subject: subjectSchema.safeParse(message).data };
  return typeof key === 'string' ? { key } : {};
}

export function startConversation(
  line: Line,
  { engine, feeds, kit }: ConversationParts,
): Conversation {
  let identity: Identity | null = null;
  let watches: Watches | null = null;

  function hangUpOnToken(): void {
    const { code, message } = badToken();
    line.send({ type: 'error', code, detail: message });
    line.close(closeCodes.unauthenticated);
  }

  function checkToken(): boolean {
    const hasEnded = identity !== null && kit.tokens.hasEnded(identity);
    if (hasEnded) hangUpOnToken();
    return !hasEnded;
  }

  async function greet(token?: string | null): Promise<void> {
    if (watches) throw new ProblemError('invalid-request', 'This socket has said hello already.');
    identity = token ? await kit.tokens.identify(token) : null;
    const player = identity?.player ?? null;
    if (token && !player) hangUpOnToken();
    else
      watches = createWatches(feeds, {
        id: player?.id ?? randomUUID(),
        player,
        send: line.send,
      });
  }

  async function play({ gameId, move, key }: MoveMessage): Promise<void> {
    if (!identity) throw new ProblemError('unauthenticated', 'To move, say hello with a token.');
    try {
      const version = await engine.moveBriefly(gameId, identity.player, move, {
        key,
        address: line.address,
      });
      line.send({ type: 'ack', key, version });
      line.countMove('acknowledged');
    } catch (error) {
      const problem = problemFrom(error, kit.logger.child({ gameId, key }));
      line.countMove(ownFaults.includes(problem.code) ? 'failed' : 'refused');
      throw problem;
    }
  }

  async function answer(json: unknown): Promise<void> {
    const message = parse(clientMessageSchema, json);
    if (message.type === 'hello') return greet(message.token);
    if (!watches) throw new ProblemError('unauthenticated', 'Send {"type":"hello"} first.');

    switch (message.type) {
      case 'watch':
      case 'unwatch': {
        const { type, ...subject } = message;
        if (type === 'unwatch') return watches.remove(parse(subjectSchema, subject));
        await line.countWatch();
        return watches.add(parse(subjectSchema, subject));
      }
      case 'ping': {
        line.send({ type: 'pong', now: new Date().toISOString() });
        return;
      }
      case 'move':
        return play(message);
    }
  }

  return {
    async hear(text) {
      let json: unknown;
      try {
        json = readJson(text);
        if (checkToken()) await answer(json);
      } catch (error) {
        const { code, message } = problemFrom(error, kit.logger);
        line.send({ type: 'error', ...referenceIn(json), code, detail: message });
      }
    },
    hasBegun: () => watches !== null,
    checkToken,
    end: async () => watches?.clear(),
  };
}
