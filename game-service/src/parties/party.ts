// How a party goes from word to word. Pure functions, as a game's rules are.
// People go by the keys of their entrants, which outlast a new name or a new id.
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { PartyTerms } from '@reverse-hangman/shared/contracts/party';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import type { Outage } from '../live/uptime';

export interface Party extends Pick<PartyTerms, 'source' | 'wordSeconds'> {
  roomCode: string;
  /** While words are yet to be dealt: the room's settings, which may name an own list. */
  asked?: JsonObject;
  /** A party is `gathering` before its first word, and `ending` while a word's boards are ended. */
  phase: 'gathering' | 'choosing' | 'guessing' | 'ending' | 'revealed' | 'over';
  number: number;
  /** How many words have been revealed. */
  revealed: number;
  deadline: number | null;
  /** When the deadline was last set. */
  timedAt: number;
  /** Null where the server deals. */
  wordmaster: string | null;
  /** All who have been called on to give a word, as often as they were. */
  turns: string[];
  /** Those who have this word. */
  guessers: string[];
  /** Those in the table who have left, or only watch now. */
  out: string[];
  /** What is to follow as soon as this word has been revealed. */
  then?: 'next' | 'over';
}

/** Who is in the party's room. */
export interface Company {
  /** Those who have a seat, in the order in which they came. */
  players: { key: string; isHere: boolean; hasFinished: boolean }[];
  out: string[];
  hostIsHere: boolean;
}

export interface Circumstances {
  /** Null once the room has closed. */
  company: Company | null;
  /** How many words there are to be, and how many have been dealt. */
  wordCount: number;
  dealt: number;
  now: number;
}

/** Everybody waits for the wordmaster. */
const mostChoosingSeconds = 60;

/** How long a revealed word stays while the host is away. */
export const pauseMs = 10_000;

/** What a word has left after an outage, at the least, so that all can come back. */
const extraTimeMs = 30_000;

/** More than the clocks of two replicas may differ by. */
const futureMs = 15_000;

export const newParty = (
  roomCode: string,
  { source, wordSeconds }: PartyTerms,
  now: number,
): Party => ({
  roomCode,
  source,
  wordSeconds,
  phase: 'gathering',
  number: 1,
  revealed: 0,
  deadline: null,
  timedAt: now,
  wordmaster: null,
  turns: [],
  guessers: [],
  out: [],
});

const timed = (party: Party, now: number, ms: number): Party => ({
  ...party,
  deadline: now + ms,
  timedAt: now,
});

const isDue = ({ deadline }: Party, now: number): boolean => deadline !== null && deadline <= now;

function guessing(party: Party, { players }: Company, now: number): Party {
  const guessers = players.map(({ key }) => key).filter((key) => key !== party.wordmaster);
  return timed({ ...party, phase: 'guessing', guessers }, now, party.wordSeconds * 1000);
}

/** Of those who are here, the first who has had the fewest turns. */
function nextWordmaster({ turns }: Party, { players }: Company): string | undefined {
  const turnsOf = (key: string): number => turns.filter((one) => one === key).length;
  const here = players.filter(({ isHere }) => isHere).map(({ key }) => key);
  return here.sort((a, b) => turnsOf(a) - turnsOf(b))[0];
}

function opened({ then, ...party }: Party, company: Company, now: number): Party {
  const number = party.revealed + 1;
  const next = { ...party, number, wordmaster: null, guessers: [], deadline: null };
  if (party.source === 'dictionary') return guessing(next, company, now);

  const wordmaster = nextWordmaster(party, company);
  if (wordmaster === undefined) return { ...next, phase: 'choosing' };
  return timed(
    { ...next, phase: 'choosing', wordmaster, turns: [...party.turns, wordmaster] },
    now,
    Math.min(party.wordSeconds, mostChoosingSeconds) * 1000,
  );
}

const passedOver = (party: Party): Party => ({ ...party, wordmaster: null, deadline: null });
const ending = (party: Party): Party => ({ ...party, phase: 'ending', deadline: null });

const over = ({ asked, then, ...party }: Party): Party => ({
  ...passedOver(party),
  phase: 'over',
  number: Math.max(party.revealed, 1),
});

/** For when every board of the word has been ended and scored. */
export const revealed = (party: Party): Party => ({
  ...party,
  phase: 'revealed',
  revealed: party.number,
});

/** Nobody who is here still guesses. If all have merely dropped out, their time runs on. */
function haveAllFinished(party: Party, { players }: Company): boolean {
  const keys = new Set(party.guessers);
  const guessers = players.filter(({ key }) => keys.has(key));
  const waitedFor = guessers.some(({ hasFinished }) => hasFinished)
    ? guessers.filter(({ isHere }) => isHere)
    : guessers;
  return waitedFor.every(({ hasFinished }) => hasFinished);
}

function afterReveal(party: Party, company: Company, wordCount: number, now: number): Party {
  const runsItself = !company.hostIsHere && company.players.some(({ isHere }) => isHere);
  if (party.then === 'next' || (runsItself && isDue(party, now)))
    return party.number < wordCount ? opened(party, company, now) : over(party);
  if (runsItself) return party.deadline === null ? timed(party, now, pauseMs) : party;
  return party.deadline === null ? party : { ...party, deadline: null };
}

/** The party after the one step that is due, or else the same object. */
export function advanced(party: Party, { company, wordCount, dealt, now }: Circumstances): Party {
  if (party.phase === 'ending' || party.phase === 'over') return party;
  if (!company || party.then === 'over')
    return party.phase === 'guessing' ? ending(party) : over(party);
  if (company.out.join() !== party.out.join()) return { ...party, out: company.out };

  switch (party.phase) {
    case 'gathering':
      return opened(party, company, now);
    case 'choosing': {
      if (dealt >= party.number) return guessing(party, company, now);
      const isHere = company.players.some((one) => one.key === party.wordmaster && one.isHere);
      return party.wordmaster === null || (isHere && !isDue(party, now))
        ? party
        : passedOver(party);
    }
    case 'guessing':
      return isDue(party, now) || haveAllFinished(party, company) ? ending(party) : party;
    case 'revealed':
      return afterReveal(party, company, wordCount, now);
  }
}

/** With the time given back in which nobody could play. The same object if it has had that. */
export function afterOutage(party: Party, { from, until }: Outage, now: number): Party {
  const { deadline, timedAt, wordSeconds } = party;
  if (deadline === null) return party;
  if (timedAt > now + futureMs) return timed(party, now, deadline - timedAt);
  if (timedAt >= until) return party;
  const lostMs = Math.max(until - Math.max(from ?? timedAt, timedAt), 0);
  const least = now + Math.min(extraTimeMs, wordSeconds * 1000);
  return { ...party, deadline: Math.max(deadline + lostMs, least), timedAt: Math.max(now, until) };
}

/** What the host saw when they asked. What they do not say may be anything. */
export interface Seen {
  after?: number;
  phase?: string;
}

export type Order = 'reveal' | 'next' | 'end';

/** An order that comes too late changes nothing, so it is safe to repeat. */
export function ordered(party: Party, order: Order, { after, phase }: Seen): Result<Party> {
  const isChoosing = party.phase === 'choosing' || party.phase === 'gathering';
  if (after !== undefined && (after !== party.number || party.phase === 'over')) return ok(party);
  if (phase === 'choosing' && !isChoosing) return ok(party);
  if (order === 'end') return ok(party.phase === 'over' ? party : { ...party, then: 'over' });
  if (party.phase === 'over') return refuse('wrong-phase', 'The party is over.');

  if (order === 'next' && isChoosing) return ok(passedOver(party));
  if (isChoosing) return refuse('wrong-phase', 'No word is open yet.');
  const stopped = party.phase === 'guessing' ? ending(party) : party;
  return ok(order === 'next' ? { ...stopped, then: party.then ?? 'next' } : stopped);
}
