// Which of a list's words go into the homework.
import type { NewChallengeInput } from '@reverse-hangman/shared/contracts/challenge';
import type { ListEntry } from '@reverse-hangman/shared/contracts/list-entries';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { suitsGame } from '@reverse-hangman/shared/games/word-games';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { limits } from '@reverse-hangman/shared/limits';

export const homeworkKinds = ['reverse-hangman', 'hangman'] as const;

export interface Source {
  list: Dictionary;
  kind: (typeof homeworkKinds)[number];
}

/** It keeps what was typed and ticked for the other ways, so that a look at one loses nothing. */
export interface Selection {
  way: 'all' | 'some' | 'picked';
  count: string;
  picked: ListEntry[];
}

export const suits = ({ list, kind }: Source, { word }: ListEntry): boolean =>
  suitsGame[kind](fold(word, alphabetOf(list.language))?.letters.join('') ?? '');

export const mostWords = ({ list, kind }: Source): number =>
  Math.min(list.suits[kind], limits.challengeWords);

export const waysFor = ({ list, kind }: Source): Selection['way'][] =>
  list.suits[kind] > limits.challengeWords ? ['some', 'picked'] : ['all', 'some', 'picked'];

export const wayIn = (source: Source, { way }: Selection): Selection['way'] =>
  waysFor(source).includes(way) ? way : 'some';

export const pickedIn = (source: Source, { picked }: Selection): ListEntry[] =>
  picked.filter((entry) => suits(source, entry));

/** The part of the request that names the words. Undefined if the selection has none. */
export function wordsOf(
  source: Source,
  selection: Selection,
): Pick<NewChallengeInput, 'words' | 'count'> | undefined {
  if (mostWords(source) === 0) return undefined;
  switch (wayIn(source, selection)) {
    case 'all':
      return {};
    case 'some': {
      const count = Number(selection.count);
      return Number.isInteger(count) && count >= 1 && count <= mostWords(source)
        ? { count }
        : undefined;
    }
    case 'picked': {
      // The article tells "der See" from "die See". The clue does so where there is no article.
      const words = pickedIn(source, selection).map(({ article, word, clue }) => ({
        word: article ? `${article} ${word}` : word,
        clue,
      }));
      return words.length > 0 ? { words } : undefined;
    }
  }
}
