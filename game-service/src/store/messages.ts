// A change is stored together with one message for each subscriber that wants to hear of it. So an
// event that nobody wants costs no write, and each subscriber has an outbox of its own.
import { EventEmitter } from 'node:events';
import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import type { Change, Entry, GameEvent, Outbox, Outboxes } from './store';

/** The subscriber whose messages are records. They hold a game's words, so no other gets them. */
export const historySubscriber = 'history';

export interface Message {
  subscriber: string;
  /** It begins with the id of its game. */
  id: string;
  json: string;
}

type MessageEntry = Extract<Entry, { type: 'record' | 'event' }>;

export const messageOf = (entry: MessageEntry): Message =>
  entry.type === 'record'
    ? {
        subscriber: historySubscriber,
        id: entry.record.summary.id,
        json: JSON.stringify(entry.record),
      }
    : { subscriber: entry.subscriber, id: entry.event.id, json: JSON.stringify(entry.event) };

export const entryOfMessage = (subscriber: string, json: string): MessageEntry =>
  subscriber === historySubscriber
    ? { type: 'record', record: JSON.parse(json) as GameRecord }
    : { type: 'event', subscriber, event: JSON.parse(json) as GameEvent };

/** Hands a change's messages to the write that stores it, and then wakes their subscribers. */
export type WithMessages = (
  change: Pick<Change, 'record' | 'events'>,
  write: (messages: Message[]) => Promise<boolean>,
) => Promise<boolean>;

export function openOutboxes(
  outboxOf: <Body>(subscriber: string) => Outbox<Body>,
): Outboxes & { withMessages: WithMessages } {
  const subscribers = new Map<string, (event: GameEvent) => boolean>();
  const arrivals = new EventEmitter();

  return {
    outbox: outboxOf(historySubscriber),
    outboxFor(subscriber, wants) {
      if (subscriber === historySubscriber || subscribers.has(subscriber))
        throw new Error(`Two subscribers are called ${subscriber}.`);
      subscribers.set(subscriber, wants);
      return outboxOf(subscriber);
    },
    onMessage: (subscriber, listener) => void arrivals.on(subscriber, listener),
    async withMessages({ record, events = [] }, write) {
      const messages = record ? [messageOf({ type: 'record', record })] : [];
      for (const event of events)
        for (const [subscriber, wants] of subscribers)
          if (wants(event)) messages.push(messageOf({ type: 'event', subscriber, event }));

      const isStored = await write(messages);
      if (isStored) for (const { subscriber } of messages) arrivals.emit(subscriber);
      return isStored;
    },
  };
}
