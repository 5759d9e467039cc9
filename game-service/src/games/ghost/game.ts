import { ghostContract } from '@reverse-hangman/shared/games/ghost/contract';
import type { RoundFacts } from '@reverse-hangman/shared/contracts/history';
import { maxGhostRounds } from '@reverse-hangman/shared/games/ghost/terms';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { foldLetter } from '@reverse-hangman/shared/letters/fold';
import { ok, refuse } from '@reverse-hangman/shared/result';
import type { DefinitionOf, Words } from '../game';
import { pick } from '../random';
import { solutionFor } from './book';
import { chooseLetter } from './computer';
import { fragmentOf, seatsIn, type FinishedRound, type Match, type Setup } from './match';
import { rules, type Action } from './rules';
import { consult, type Answers, type Loss, type Query } from './verdict';

const ask = async <Asked extends Query>(
  words: Words,
  dictionary: string,
  query: Asked,
): Promise<Answers[Asked['about']]> =>
  (await words.consult('ghost', dictionary, query)) as Answers[Asked['about']];

/** With the word's spelling and meaning, if they can be had: a round ends without word-service too. */
async function explained(
  loss: Loss,
  dictionary: string,
  words: Words,
): Promise<NonNullable<Action['loss']>> {
  const checked =
    loss.word === null ? null : await words.check(loss.word, dictionary).catch(() => null);
  return {
    ...loss,
    word: checked?.word ?? loss.word,
    definition: checked?.definition ?? null,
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
  seats: { least: 2, most: 4 },
  teamSize: 1,
  rules,

  async toSetup({ dictionary: id, minLength, starter, ...settings }, words, company) {
    const dictionary = await words.dictionary(id);
    if (!dictionary) return refuse('invalid-request', `settings.dictionary: there is no "${id}".`);

    const { computers, online } = company;
    const query = {
      minLength,
      players: computers.length,
      openings: settings.openings ? maxGhostRounds / 2 : 0,
    };
    const start = dictionary.wordCount > 0 && (await ask(words, id, { about: 'start', ...query }));
    if (!start || !start.hasWords) {
      return refuse(
        'invalid-request',
        `settings.dictionary: Ghost judges by a word list, and "${dictionary.name}" has none with words of ${minLength} letters or more.`,
      );
    }
    const rounds = settings.rounds ?? (online ? 'classic' : 1);
    return ok({
      dictionary: id,
      language: dictionary.language,
      minLength,
      seats: computers.length,
      firstSeat: Math.max(computers.indexOf(starter === 'computer'), 0),
      maxRounds: rounds === 'classic' ? null : rounds,
      openings: start.openings,
    });
  },

  async toAction(move, match, words) {
    const { dictionary, language, minLength } = match.setup;
    const letter = foldLetter(move.letter, alphabetOf(language));
    if (letter === null) return refuse('not-a-letter', 'A move is one letter of the alphabet.');

    const { loss } = await ask(words, dictionary, {
      about: 'fragment',
      fragment: fragmentOf(match.round) + letter,
      from: match.round.opening.length,
      minLength,
      players: seatsIn(match).length,
    });
    return ok({ ...move, letter, loss: loss && (await explained(loss, dictionary, words)) });
  },

  consult: (query, lexicon, random) => consult(query as Query, lexicon, random),

  computerMove({ fragment, language, minLength, losses, out }, mind) {
    const { level, random } = mind;
    const solution = solutionFor(mind.lexicon(), minLength, losses.length - out.length);
    const letter =
      chooseLetter(solution, fragment, level, random) ?? pick(alphabetOf(language).letters, random);
    return { type: 'letter', letter };
  },

  facts: (match) => ({ score: null, rounds: match.finished.flatMap(factsOf) }),
};
