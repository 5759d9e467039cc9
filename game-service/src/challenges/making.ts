// Makes a challenge from a request.
import { randomUUID } from 'node:crypto';
import type { NewChallenge } from '@reverse-hangman/shared/contracts/challenge';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { dateOf, dayMs } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle, type Throttle } from '@reverse-hangman/shared/node/throttle';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { deriveCode } from '../codes';
import type { WordService } from '../neighbours/word-service';
import { oneAtATime } from '../one-at-a-time';
import type { Collection } from '../store/collections';
import { madeBy, newChallenge, openForMs, type StoredChallenge } from './challenge';
import type { Dealer, Hand } from './dealer';
import type { Find } from './finder';
import type { ChallengeKeeper } from './keeper';
import type { Tellers } from './notices';
import { knownNumbers } from './pace';
import type { Play } from './play';
import { unrehearsed } from './rehearsals';
import type { Tables } from './tables';
import { dealAfresh, dealFrom } from './words';

/** A `key` that this player has used within a day gives the challenge that it made. */
export type Make = (
  maker: Player,
  request: NewChallenge,
  sending: { key?: string; address: string },
) => Promise<StoredChallenge>;

interface MakingParts extends Pick<Kit, 'derive' | 'counters' | 'rateLimited'> {
  challenges: Collection<StoredChallenge>;
  keeper: ChallengeKeeper;
  tables: Tables;
  play: Play;
  dealer: Dealer;
  words: WordService;
  find: Find;
  tell: Tellers;
  rehearse: (code: string) => void;
  now: () => number;
}

const hourMs = 3_600_000;
const longestOpenMs = 366 * dayMs;

/** By address. Parties count too. */
export const makingThrottles = (counters: Kit['counters']): Record<'made' | 'dealt', Throttle> => ({
  made: createThrottle(counters, 'challenges', limits.challengesPerHour, hourMs),
  dealt: createThrottle(counters, 'words in challenges', limits.dealsPerHour, hourMs),
});

export function closingTime(asked: string | undefined, now: number): number {
  const time = asked === undefined ? now + openForMs : Date.parse(asked);
  if (time > now && time <= now + longestOpenMs) return time;
  throw new ProblemError('invalid-request', 'closesAt: must be in the future, and within a year.');
}

function requireOneSource({ words, count, from }: NewChallenge): void {
  const named = words ?? from?.words;
  if ((words && from) || (named && count !== undefined && count !== named.length))
    throw new ProblemError(
      'invalid-request',
      'body: takes only one of "words", "count" and "from".',
    );
}

export function createMaking(parts: MakingParts): Make {
  const { challenges, keeper, tables, play, dealer, find, tell, derive, counters, now } = parts;
  const { made, dealt } = makingThrottles(counters);
  const inOrder = oneAtATime();

  async function requireRoom({ id }: Player): Promise<void> {
    const most = limits.challengesPerMaker;
    if ((await challenges.list(madeBy(id), { skip: most - 1, take: 1 })).length === 0) return;
    throw new ProblemError('forbidden', `You have ${most} challenges. Delete one first.`);
  }

  async function deal(
    maker: Player,
    request: NewChallenge,
    address: string,
  ): ReturnType<typeof dealFrom> {
    const { kind, from } = request;
    const handFor = (settings: NewChallenge['settings']): Promise<Hand> =>
      dealer.handFor(kind, settings, { player: maker.id, address });
    if (!from) return dealAfresh(request, maker.id, handFor, parts.words);

    const { challenge, entrant } = await find(from.code, maker, address);
    const known = knownNumbers(
      challenge,
      maker.id,
      entrant && (await play.settled(challenge, entrant)),
    );
    const words = [...new Set(from.words)].map((number) => {
      const word = known.includes(number) && challenge.words[number - 1];
      if (word) return word;
      if (number > challenge.wordCount)
        throw new ProblemError('invalid-request', `from.words: it has no word ${number}.`);
      throw new ProblemError(
        'forbidden',
        `You have not finished word ${number} of that challenge.`,
      );
    });
    return dealFrom(request, challenge, words, handFor);
  }

  async function answered(maker: Player, typed: string, address: string): Promise<string> {
    const { challenge, entrant } = await find(typed, maker, address);
    if (entrant && entrant.standing !== 'removed') return challenge.code;
    throw new ProblemError('forbidden', 'replyTo: must be a challenge that you have played.');
  }

  async function open(
    code: string,
    maker: Player,
    request: NewChallenge,
    address: string,
  ): Promise<StoredChallenge> {
    const { kind, title, entry, tableHidden } = request;
    requireOneSource(request);
    const closesAt = closingTime(request.closesAt, now());
    const replyTo =
      request.replyTo === undefined ? undefined : await answered(maker, request.replyTo, address);
    await requireRoom(maker);
    if (parts.rateLimited) await made.take(address);
    // What a request asks for counts before the work is done, and a whole list once it is known.
    const asked = request.count ?? (request.words ?? request.from?.words)?.length ?? 1;
    if (parts.rateLimited) await dealt.take(address, asked);
    const hand = await deal(maker, request, address);
    const wordCount = hand.words.length;
    if (parts.rateLimited && wordCount > asked) await dealt.take(address, wordCount - asked);

    const draft = { code, kind, maker, entry, tableHidden, closesAt, replyTo, wordCount };
    const challenge = newChallenge(
      { ...draft, ...hand, title: title === '' ? null : title },
      now(),
    );
    return keeper.open(unrehearsed(challenge, now()));
  }

  return (maker, request, { key = randomUUID(), address }) =>
    inOrder(maker.id, async () => {
      const codeAt = (time: number): string =>
        deriveCode('challenge', derive, `${maker.id} ${dateOf(time)} ${key}`);
      const code = codeAt(now());
      const challenge =
        (await keeper.load(code)) ??
        (await keeper.load(codeAt(now() - dayMs))) ??
        (await open(code, maker, request, address));
      // Being an entrant puts it into the maker's list.
      await tables.enter(challenge.code, maker, 'maker');
      await tell.ofReply(challenge);
      parts.rehearse(challenge.code);
      return challenge;
    });
}
