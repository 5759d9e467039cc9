// Gets a new challenge its words: given, drawn, from an own list, or from another challenge.
import { isDeepStrictEqual } from 'node:util';
import type { GivenWord, NewChallenge } from '@reverse-hangman/shared/contracts/challenge';
import type { ListEntry } from '@reverse-hangman/shared/contracts/list-entries';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { isWordGame, suitsGame, type WordGame } from '@reverse-hangman/shared/games/word-games';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { limits } from '@reverse-hangman/shared/limits';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { hasCode } from '../has-code';
import { mapInSlices } from '../in-slices';
import type { WordService } from '../neighbours/word-service';
import type { Draft, StoredChallenge, StoredWord } from './challenge';
import { dealingOf, type Deal, type Hand } from './dealer';

type Dealt = Pick<Draft, 'settings' | 'language' | 'fromList' | 'hostListId' | 'words' | 'leftOut'>;
type HandFor = (settings: NewChallenge['settings']) => Promise<Hand>;

const invalid = (detail: string): ProblemError => new ProblemError('invalid-request', detail);

const checkedAtOnce = 10;

/** A board or a word that has come up already is drawn again, this many times at the most. */
const redraws = 5;

/** The largest boards take seconds each, and a proxy waits for a minute. */
const drawingMs = 40_000;

const isOwnList = (dictionary: Dictionary | null): boolean =>
  dictionary !== null && dictionary.origin !== 'bundled';

export function dealtBy({ settings, dictionary }: Hand, words: StoredWord[]): Dealt {
  return {
    settings,
    language: dictionary?.language ?? null,
    fromList: isOwnList(dictionary),
    hostListId: dictionary?.origin === 'host' ? dictionary.id : undefined,
    words,
    leftOut: [],
  };
}

/** The refusal is of the first word at fault, and names it. */
async function giveAll(hand: Hand, words: GivenWord[]): Promise<Deal[]> {
  const deals: Deal[] = [];
  for (let start = 0; start < words.length; start += checkedAtOnce) {
    const batch = words.slice(start, start + checkedAtOnce);
    const outcomes = await Promise.allSettled(batch.map((word) => hand.give(word)));
    for (const outcome of outcomes) {
      if (outcome.status === 'rejected') throw naming(words[deals.length], outcome.reason);
      deals.push(outcome.value);
    }
  }
  return deals;
}

function naming(given: GivenWord | undefined, error: unknown): unknown {
  if (!hasCode(error, 'unknown-word', 'too-few-letters', 'too-many-letters', 'not-a-letter'))
    return error;
  const { code, message } = error as ProblemError;
  return new ProblemError(code, `"${given?.word}": ${message}`);
}

/** Fewer than `count`, if no more different ones come up. */
export async function drawUpTo(
  kind: NewChallenge['kind'],
  hand: Hand,
  count: number,
): Promise<Deal[]> {
  const alphabet = hand.dictionary && alphabetOf(hand.dictionary.language);
  const taken = new Set<string>();
  const deals: Deal[] = [];
  const until = performance.now() + drawingMs;
  for (let repeats = 0; deals.length < count;) {
    if (performance.now() > until)
      throw invalid(`count: only ${deals.length} could be drawn in time. Ask for fewer.`);
    const deal = await hand.draw([...taken]);
    const { word } = dealingOf(kind).wordOf(deal);
    const letters = (alphabet && fold(word, alphabet)?.letters.join('')) ?? word;
    if (!taken.has(letters)) {
      deals.push(deal);
      repeats = 0;
    } else if (++repeats > redraws) break;
    taken.add(word).add(letters);
  }
  return deals;
}

async function drawAll(kind: NewChallenge['kind'], hand: Hand, count: number): Promise<Deal[]> {
  const deals = await drawUpTo(kind, hand, count);
  if (deals.length === count) return deals;
  const what = hand.dictionary ? 'words' : 'boards';
  throw invalid(`count: only ${deals.length} different ${what} can be drawn with these settings.`);
}

/** Its entries in their order: those that suit the game, without repeats, and the first of those that do not. */
async function sortList(
  service: WordService,
  list: Dictionary,
  kind: WordGame,
): Promise<{ suiting: GivenWord[]; leftOut: string[] }> {
  const alphabet = alphabetOf(list.language);
  const distinct = new Map<string, ListEntry>();
  const leftOut: string[] = [];
  for await (const entries of service.entries(list.id)) {
    await mapInSlices(entries, (entry) => {
      const { word, article, clue, text } = entry;
      if (suitsGame[kind](fold(word, alphabet)?.letters.join('') ?? ''))
        distinct.set([word, article, clue].join('\t'), entry);
      else if (leftOut.length < limits.challengeWords) leftOut.push(text);
    });
    if (distinct.size > limits.challengeWords) {
      throw invalid(
        `count: is required, since more than ${limits.challengeWords} words of this list suit the game, and a challenge takes no more.`,
      );
    }
  }
  const suiting = [...distinct.values()];
  // The article tells namesakes apart: "der See" and "die See".
  const givenOf = ({ word, article, clue }: ListEntry): GivenWord => {
    const hasNamesake = suiting.filter((other) => other.word === word).length > 1;
    return { word: article && hasNamesake ? `${article} ${word}` : word, clue };
  };
  return { suiting: suiting.map(givenOf), leftOut };
}

export async function dealAfresh(
  { kind, words, count, settings }: NewChallenge,
  makerId: string,
  handFor: HandFor,
  service: WordService,
): Promise<Dealt> {
  if (words && !isWordGame(kind))
    throw invalid(`words: ${kind} has none. Give "count", or "settings.boardId".`);
  if (typeof settings.boardId === 'string' && (count ?? 1) > 1)
    throw invalid('count: must be 1 with "settings.boardId", which is one board.');

  const hand = await handFor(settings);
  const dealt = (deals: Deal[], wordmasterId?: string): Dealt =>
    dealtBy(
      hand,
      deals.map((deal) => ({ deal, wordmasterId })),
    );
  if (words) return dealt(await giveAll(hand, words), makerId);
  if (count !== undefined || !hand.dictionary || !isOwnList(hand.dictionary) || !isWordGame(kind))
    return dealt(await drawAll(kind, hand, count ?? 1));

  const { suiting, leftOut } = await sortList(service, hand.dictionary, kind);
  if (suiting.length === 0) throw invalid(`settings.dictionary: no word of it suits ${kind}.`);
  return { ...dealt(await giveAll(hand, suiting)), leftOut };
}

/** The words are copied as they were dealt. For other rules, they are given again. */
export async function dealFrom(
  { kind, settings }: NewChallenge,
  source: StoredChallenge,
  words: StoredWord[],
  handFor: HandFor,
): Promise<Dealt> {
  const { language, fromList, hostListId } = source;
  const kept = kind === source.kind ? source.settings : { dictionary: source.settings.dictionary };
  const hasSameRules =
    kind === source.kind &&
    Object.entries(settings).every(
      ([name, value]) => name === 'drawing' || isDeepStrictEqual(value, kept[name]),
    );
  if (hasSameRules) {
    const { drawing } = (await handFor({ ...kept, ...settings })).settings;
    const copies = words.map(({ deal, computer }) => ({ deal, computer }));
    const drawn = drawing ? { drawing } : {};
    return {
      settings: { ...kept, ...drawn },
      language,
      fromList,
      hostListId,
      words: copies,
      leftOut: [],
    };
  }
  if (fromList || language === null || !isWordGame(kind)) {
    throw invalid(
      `from: these can be played only as ${source.kind}, with the settings of their challenge.`,
    );
  }
  const hand = await handFor({ ...kept, ...settings });
  const given = words.map(({ deal }) => dealingOf(source.kind).wordOf(deal));
  return dealtBy(
    hand,
    (await giveAll(hand, given)).map((deal) => ({ deal })),
  );
}
