import type { RoundFacts } from '@reverse-hangman/shared/contracts/history';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { ghostContract, type GhostRoundView } from '@reverse-hangman/shared/games/ghost/contract';
import {
  maxGhostRounds,
  maxGhostSeats,
  type Vocabulary,
} from '@reverse-hangman/shared/games/ghost/terms';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { foldLetter } from '@reverse-hangman/shared/letters/fold';
import { ok, refuse } from '@reverse-hangman/shared/result';
import type { DefinitionOf, Study, Words } from '../game';
import { pick, secureRandom } from '../random';
import { wordingOf } from '../wording';
import { drawOpenings, solutionFor, writeBook, type Book, type Edition } from './book';
import { chooseLetter } from './computer';
import {
  fragmentOf,
  seatsIn,
  vocabularyOf,
  type FinishedRound,
  type Match,
  type Setup,
} from './match';
import { puzzles } from './puzzles/puzzles';
import { rules, type Action } from './rules';
import { winningLetters, type Solution } from './solution';
import { exampleFor, isWord, nodeOf } from './tree';

/** A list of one's own has no rare words. */
export const vocabularyIn = ({ origin }: Dictionary, asked: Vocabulary): Vocabulary =>
  origin === 'bundled' ? asked : 'full';

/** Most games are for two, and need not pay for the solutions of larger tables. */
const bookStudy = (setup: Setup): Study => ({
  kind: 'ghost',
  topic: {
    minLength: setup.minLength,
    vocabulary: vocabularyOf(setup),
    maxPlayers: setup.seats === 2 ? 2 : maxGhostSeats,
    ...(setup.allowed && { allowed: setup.allowed }),
  } satisfies Edition,
});

// What the rules need to be told of the lexicon.

interface Loss {
  ending: 'word' | 'dead-end';
  /** In folded letters. */
  word: string | null;
  mistake: GhostRoundView['mistake'];
}

/** The last of the loser's moves at which they could still have saved the round. */
function mistakeIn(fragment: string, from: number, solution: Solution): Loss['mistake'] {
  for (let at = fragment.length - 1; at >= from; at -= solution.players) {
    const letters = winningLetters(solution, fragment.slice(0, at));
    if (letters.length > 0) return { at, winningLetters: letters };
  }
  return null;
}

/** `from` is how many of the letters were an opening. Null if a word can still be made. */
function lossBy(fragment: string, from: number, solution: Solution): Loss | null {
  const node = nodeOf(solution.tree, fragment);
  if (node !== null && !isWord(solution.tree, node)) return null;
  const mistake = mistakeIn(fragment, from, solution);
  return node === null
    ? { ending: 'dead-end', word: exampleFor(solution.tree, fragment.slice(0, -1)), mistake }
    : { ending: 'word', word: fragment, mistake };
}

const bookFor = (words: Words, setup: Setup): Promise<Book> =>
  words.study(setup.dictionary, bookStudy(setup)) as Promise<Book>;

/** With the word's spelling and meaning, if they can be had: a round ends without word-service too. */
async function explained(
  loss: Loss,
  dictionary: string,
  words: Words,
): Promise<NonNullable<Action['loss']>> {
  const checked =
    loss.word === null
      ? null
      : await words.check(loss.word, dictionary, { revealed: true }).catch(() => null);
  return {
    ...loss,
    word: checked?.word ?? loss.word,
    definition: checked?.definition ?? null,
    ...(checked?.credit && { credit: checked.credit }),
    ...(checked && wordingOf(checked)),
    listable: loss.ending === 'word' && checked?.offensive === false,
  };
}

/** Who completes a word is counted as its wordmaster, and the letter that loses a round as a hit. */
function factsOf({ added, ending, word, listable }: FinishedRound): RoundFacts[] {
  if (ending === 'resignation') return [];
  const losing = ending === 'timeout' ? undefined : added.at(-1);
  const byPeople = added.filter(({ playerId }) => playerId !== null);
  return [
    {
      word: ending === 'word' ? (word ?? '') : '',
      listable,
      wordmasterId: ending === 'word' ? (losing?.playerId ?? null) : null,
      guesserId: byPeople[0]?.playerId ?? null,
      guesses: byPeople.map((one) => ({
        letter: one.letter,
        hit: one === losing,
        playerId: one.playerId,
      })),
      outcome: ending,
      points: 0,
    },
  ];
}

export const ghost: DefinitionOf<'ghost', Match, Setup, Action> = {
  contract: ghostContract,
  seats: { least: 2, most: maxGhostSeats },
  teamSize: 1,
  rules,
  impliedSettings: { vocabulary: 'full' },

  async toSetup({ dictionary: id, minLength, starter, ...settings }, words, company) {
    const dictionary = await words.dictionary(id);
    if (!dictionary) return refuse('invalid-request', `settings.dictionary: there is no "${id}".`);

    const { computers, online } = company;
    const rounds = settings.rounds ?? (online ? 'classic' : 1);
    const allowed = [...(words.rulingsIn?.(id)?.allowed.keys() ?? [])].sort();
    const setup: Setup = {
      dictionary: id,
      language: dictionary.language,
      minLength,
      vocabulary: vocabularyIn(dictionary, settings.vocabulary),
      ...(allowed.length > 0 && { allowed }),
      seats: computers.length,
      firstSeat: Math.max(computers.indexOf(starter === 'computer'), 0),
      maxRounds: rounds === 'classic' ? null : rounds,
      openings: [],
    };
    const book = await bookFor(words, setup);
    if (solutionFor(book, computers.length).tree.size === 1) {
      return refuse(
        'invalid-request',
        `settings.dictionary: Ghost judges by a word list, and "${dictionary.name}" has none with words of ${minLength} letters or more.`,
      );
    }
    return ok({
      ...setup,
      openings: settings.openings ? drawOpenings(maxGhostRounds / 2, book, secureRandom) : [],
    });
  },

  async toAction(move, match, words) {
    const { dictionary, language } = match.setup;
    const letter = foldLetter(move.letter, alphabetOf(language));
    if (letter === null) return refuse('not-a-letter', 'A move is one letter of the alphabet.');

    const { round } = match;
    const book = await bookFor(words, match.setup);
    const solution = solutionFor(book, seatsIn(match).length);
    const loss = lossBy(fragmentOf(round) + letter, round.opening.length, solution);
    return ok({ ...move, letter, loss: loss && (await explained(loss, dictionary, words)) });
  },

  study: (topic, lexicon) => writeBook(lexicon, topic as Edition),
  studyFor: ({ setup }) => bookStudy(setup),

  computerMove(
    { fragment, language, vocabulary = 'full', losses, out },
    { level, random, studied },
  ) {
    const solution = solutionFor(studied as Book, losses.length - out.length);
    const letter =
      chooseLetter(solution, fragment, { level, vocabulary }, random) ??
      pick(alphabetOf(language).letters, random);
    return { type: 'letter', letter };
  },

  puzzles,
  facts: (match) => ({ score: null, rounds: match.finished.flatMap(factsOf) }),
};
