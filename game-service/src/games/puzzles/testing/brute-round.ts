// Checks a puzzle of Reverse Hangman by playing every word through the rules. It shares no code with the finder.
import { isDeepStrictEqual } from 'node:util';
import type { LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import type { MoveOf, ViewOf } from '@reverse-hangman/shared/games/registry';
import { reverseHangmanContract } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { orThrow } from '@reverse-hangman/shared/result';
import type { Match } from '../../reverse-hangman/match';
import { rules, type Action } from '../../reverse-hangman/rules';
import type { Puzzle } from '../puzzle';
import { unless, unlessSame, type WordList } from './word-list';

type View = ViewOf<'reverse-hangman'>;

const guesser = 1;
const context = { random: () => 0, now: 0, playerId: null, team: [] };

/** A move's name is its letter, or `bank` or `continue`. */
const actionOf = (name: string): Action =>
  name === 'bank' || name === 'continue' ? { type: name } : { type: 'guess', letter: name };
const nameOf = (move: { type: string; letter?: string }): string => move.letter ?? move.type;

const play = (match: Match, name: string): Match =>
  orThrow(rules.play(match, guesser, actionOf(name), context));

/** Null unless the puzzle's guesses at this word lead to the puzzle's view. */
function replay(word: string, view: View): Match | null {
  const { language, withLoanLetters } = view;
  const settings = reverseHangmanContract.settings.parse({});
  const begun = rules.start(
    { ...settings, language, withLoanLetters, tiebreaks: ['rock-paper-scissors'] },
    context,
  );
  const letters = Array.from(word);
  const checked = { letters, cells: letters, word, definition: null, offensive: false };
  let match = orThrow(rules.play(begun, 0, { type: 'word', checked }, context));
  for (const letter of view.guessed) {
    if (match.stage.phase === 'deciding') match = play(match, 'continue');
    if (match.stage.phase !== 'guessing') return null;
    match = play(match, letter);
  }
  if (match.stage.phase === 'deciding' && view.doubled) match = play(match, 'continue');
  const seen = { ...rules.view(match, guesser), commitment: view.commitment };
  return isDeepStrictEqual(seen, view) ? match : null;
}

const movesAt = ({ phase, language, guessed }: View): string[] =>
  phase === 'deciding'
    ? ['bank', 'continue']
    : alphabetOf(language).letters.filter((letter) => !guessed.includes(letter));

const wordOf = ({ stage }: Match): string => ('round' in stage ? stage.round.secret.word : '');

/** By move: the expected points, where each match is as likely and they all look the same. */
function valuesOf(all: Match[], start: View): Map<string, number> {
  const known = new Map<string, number>();

  function totalAfter(matches: Match[], name: string): number {
    let total = 0;
    const alike = new Map<string, { view: View; matches: Match[] }>();
    for (const match of matches.map((one) => play(one, name))) {
      const view = rules.view(match, guesser);
      const look = JSON.stringify(view.pattern);
      if (view.phase === 'tiebreak') total += 0.5;
      else if (view.rounds[0]) total += view.rounds[0].points;
      else alike.set(look, { view, matches: [...(alike.get(look)?.matches ?? []), match] });
    }
    return [...alike.values()].reduce(
      (sum, group) => sum + bestTotal(group.matches, group.view),
      total,
    );
  }

  function bestTotal(matches: Match[], view: View): number {
    const { pattern, guessed, goal, remaining, doubled } = view;
    const beforeGoal = guessed.slice(0, guessed.length + (remaining ?? 0) - (goal ?? 0) + 1);
    const isNoble = !pattern.some((cell) => cell !== null && beforeGoal.includes(cell));
    const words = matches.map(wordOf).join();
    const key = JSON.stringify([words, pattern, remaining, doubled, isNoble]);
    // The one short cut: the rules cannot tell apart the letters that none of the words has.
    const isAbsent = (name: string): boolean => name.length === 1 && !words.includes(name);
    const names = movesAt(view);
    const tried = names.filter((name) => !isAbsent(name) || name === names.find(isAbsent));
    const total = known.get(key) ?? Math.max(...tried.map((name) => totalAfter(matches, name)));
    known.set(key, total);
    return total;
  }

  return new Map(movesAt(start).map((name) => [name, totalAfter(all, name) / all.length]));
}

const bestOf = (values: Map<string, number>): string[] =>
  [...values.keys()].filter((name) => values.get(name) === Math.max(...values.values()));

function fittingWords(view: View, list: WordList): (LexiconEntry & { match: Match })[] {
  const cells = view.pattern.map((cell) => cell ?? `[^${view.guessed.join('')}]`);
  const roughly = new RegExp(`^${cells.join('')}$`);
  return (list.byLength[cells.length] ?? [])
    .filter(({ letters }) => roughly.test(letters))
    .flatMap((entry) => {
      const match = replay(entry.letters, view);
      return match ? { ...entry, match } : [];
    });
}

function themeFits(
  { theme, view }: Puzzle<View, unknown>,
  best: string[],
  words: string[],
): boolean {
  const held = best.filter((name) => words.some((word) => word.includes(name)));
  if (view.phase === 'deciding') return theme === 'bank-or-continue';
  if (held.length === 0) return theme === (view.doubled ? 'clean-sweep' : 'safe-letter');
  return theme === 'learn-the-word' && held.length === best.length && view.lives !== 1;
}

/** All that is wrong or unfair in a puzzle. */
export function faultsOfRound(
  puzzle: Puzzle<View, MoveOf<'reverse-hangman'>>,
  list: WordList,
): string[] {
  const { view, words, why } = puzzle;
  const fitting = fittingWords(view, list);
  const upTo = (most: number): typeof fitting => fitting.filter(({ rarity }) => rarity <= most);
  if (upTo(1).length === 0) return ['no well-known word leads to this view'];

  const valuesUpTo = (most: number): Map<string, number> =>
    valuesOf(
      upTo(most).map(({ match }) => match),
      view,
    );
  const values = valuesUpTo(2);
  const best = puzzle.best.map(nameOf);
  const most = Math.max(...values.values());
  const wrong = [...values].filter(([name]) => !best.includes(name));
  const others = [1, 5].filter((rarity) => upTo(rarity).length !== upTo(2).length);
  const lettersUpTo = (rarity: number): string[] => upTo(rarity).map(({ letters }) => letters);
  return [
    ...unlessSame('words', words, lettersUpTo(2)),
    ...unlessSame('best', best, bestOf(values)),
    ...unlessSame(
      'values',
      why.moves.map((move) => `${nameOf(move)}=${move.value}`),
      Array.from(values, ([name, value]) => `${name}=${value}`),
    ),
    ...unless(words.length <= 8, 'too many words'),
    ...unless(
      wrong.every(([, value]) => value < 0.87 * most),
      'a wrong move is nearly as good',
    ),
    ...unless(best.length <= Math.max(0.4 * values.size, 1), 'too many moves are right'),
    ...unless(
      upTo(2).every(({ use }) => use !== 'neither'),
      'a word may offend',
    ),
    ...unless(themeFits(puzzle, best, lettersUpTo(5)), 'another theme'),
    ...others.flatMap((rarity) =>
      unless(
        bestOf(valuesUpTo(rarity)).every((name) => best.includes(name)),
        `another move is best with the words up to rarity ${rarity}`,
      ),
    ),
  ];
}
