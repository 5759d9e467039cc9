// Checks a puzzle of Ghost by playing it out through the rules. It shares no code with the finder.
import { isDeepStrictEqual } from 'node:util';
import type { MoveOf, ViewOf } from '@reverse-hangman/shared/games/registry';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { orThrow } from '@reverse-hangman/shared/result';
import type { Words } from '../../game';
import { writeBook } from '../../ghost/book';
import { ghost } from '../../ghost/game';
import { fragmentOf, type Match } from '../../ghost/match';
import { remember } from '../../remember';
import type { Puzzle } from '../puzzle';
import { unless, unlessSame, type WordList } from './word-list';

const context = { random: () => 0, now: 0, playerId: null, team: [] };

/** What the rules look up. They end a round without a word's meaning. */
const wordsOf = remember(({ lexicon }: WordList): Words => {
  const book = writeBook(lexicon, { minLength: 4, vocabulary: 'everyday', maxPlayers: 2 });
  const unused = (): never => {
    throw new Error('Ghost does not ask for this.');
  };
  const offline = new Error('There is no word-service.');
  return {
    study: () => Promise.resolve(book),
    check: () => Promise.reject(offline),
    dictionary: unused,
    work: unused,
    isInPlay: unused,
  };
});

async function play(match: Match, letter: string, list: WordList): Promise<Match> {
  const action = orThrow(await ghost.toAction({ type: 'letter', letter }, match, wordsOf(list)));
  const [seat = 0] = ghost.rules.toMove(match);
  return orThrow(ghost.rules.play(match, seat, action, context));
}

type LettersAfter = (fragment: string) => readonly string[];

async function winningLetters(
  match: Match,
  lettersAfter: LettersAfter,
  list: WordList,
): Promise<string[]> {
  const winning: string[] = [];
  for (const letter of lettersAfter(fragmentOf(match.round))) {
    const next = await play(match, letter, list);
    if (next.finished.length > 0) continue;
    if ((await winningLetters(next, lettersAfter, list)).length === 0) winning.push(letter);
  }
  return winning;
}

/** All that is wrong or unfair in a puzzle. */
export async function faultsOfGhost(
  { view, best, words, why }: Puzzle<ViewOf<'ghost'>, MoveOf<'ghost'>>,
  list: WordList,
): Promise<string[]> {
  const { language, fragment, minLength, vocabulary } = view;
  const setup = { dictionary: language, language, minLength, vocabulary, seats: 2, maxRounds: 1 };
  let match = ghost.rules.start(
    { ...setup, firstSeat: view.players[0] ?? 0, openings: [] },
    context,
  );
  for (const letter of fragment) match = await play(match, letter, list);
  if (!isDeepStrictEqual(ghost.rules.view(match, 0), view)) return ['no round leads to this view'];

  const ahead = list.everyday.filter(
    ({ letters }) => letters.length >= minLength && letters.startsWith(fragment),
  );
  const endings = ahead.filter(({ letters }) =>
    ahead.every((other) => other.letters === letters || !letters.startsWith(other.letters)),
  );
  const everyday = endings.map(({ letters }) => letters);
  const towardsEveryday: LettersAfter = (start) => [
    ...new Set(
      everyday.flatMap((word) => (word.startsWith(start) ? (word[start.length] ?? []) : [])),
    ),
  ];
  const right = best.map(({ letter }) => letter);
  const { letters: anyLetter } = alphabetOf(language);
  // Whoever adds the last letter loses.
  const endsAsClaimed = why.moves.every(({ letter = '', value, endsOn = -1 }) => {
    const word = words[endsOn] ?? '';
    return word.startsWith(fragment + letter) && (word.length - fragment.length) % 2 === 1 - value;
  });
  return [
    ...unless(ghost.rules.toMove(match)[0] === 0, 'seat 0 is not to move'),
    ...unlessSame('words', words, everyday),
    ...unlessSame('best', right, await winningLetters(match, towardsEveryday, list)),
    ...unlessSame(
      'best with every word',
      right,
      await winningLetters(match, () => anyLetter, list),
    ),
    ...unless(words.length <= 8, 'too many words'),
    ...unless(right.length === 1 || right.length === 2, 'too many or too few letters are right'),
    ...unless(
      endings.every(({ use }) => use !== 'neither'),
      'a word may offend',
    ),
    ...unless(endsAsClaimed, 'a line ends on the wrong word'),
  ];
}
