// Draws positions that are likely to make a puzzle of a theme, until one does.
import type { PuzzleTheme } from '@reverse-hangman/shared/games/puzzle-terms';
import { goalFor, livesFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { drawSeed, lettersAt, tiers, type Stock } from '../../puzzles/stock';
import { pick, shuffled, type Random } from '../../random';
import { attemptAt, puzzleAt, type RoundPuzzle } from './position';
import { fitting } from './words';

interface Recipe {
  theme: PuzzleTheme;
  /** Each of these lists is drawn from evenly. */
  lengths: number[];
  lives: number[];
  /** How many other words the unguessed letters are to allow, if there is room for their letters. */
  rivals: number[];
  /** Negative past the goal. */
  toGoal: number[];
  /** Past the goal: how many letters are left besides those of the words. */
  spare?: number[];
  answer?: 'bank' | 'continue';
}

/** Both answers have the same lengths and lives, so that neither gives one away. */
const decision = {
  theme: 'bank-or-continue' as const,
  lengths: [4, 5, 5, 6],
  lives: [1],
  toGoal: [0],
};

const recipes: Recipe[] = [
  {
    theme: 'safe-letter',
    lengths: [4, 5, 5, 5, 6, 6],
    lives: [1],
    rivals: [2, 3, 5],
    toGoal: [1, 2, 2, 3],
  },
  {
    theme: 'learn-the-word',
    lengths: [4, 5, 5, 6, 6, 7],
    lives: [2],
    rivals: [1, 2, 3],
    toGoal: [-1],
    spare: [0],
  },
  { ...decision, rivals: [3], answer: 'bank' },
  { ...decision, rivals: [0], answer: 'continue' },
  {
    theme: 'clean-sweep',
    lengths: [4, 5, 6, 7, 8, 9],
    lives: [1],
    rivals: [0, 0, 1],
    toGoal: [-1],
    spare: [1, 1, 2],
  },
];

const themes = [...new Set(recipes.map(({ theme }) => theme))];

/** A length is kept for so many words, since only some lengths would come up if each try drew one. */
const wordsPerLength = 150;
const maxLengths = { asked: 8, drawn: 3 };
const triesPerWord = 4;
/** With all of them kept, tapping the rarest letter would beat tapping at random. */
const roteKept = 0.6;

const lettersOf = (word: string): Letter[] => [...new Set(word)];

function seedOfLength(length: number, stock: Stock, random: Random): string | null {
  for (let tries = 0; tries < 200; tries++) {
    const word = drawSeed(stock, random);
    if (word.length === length) return word;
  }
  return null;
}

/** Tops up with letters as often as words have them, so that the rarest is no likelier to be safe. */
function toppedUp(
  letters: Letter[],
  count: number,
  hits: Letter[],
  stock: Stock,
  random: Random,
): Letter[] {
  const open = new Set(letters);
  for (let tries = 0; open.size < count && tries < 200; tries++) {
    const letter = pick(lettersOf(drawSeed(stock, random)), random);
    if (!hits.includes(letter)) open.add(letter);
  }
  return [...open];
}

/** The hidden letters of a word and of some rivals, as far as there is room. */
function lettersAllowing(words: string[], count: number, room: number, hits: Letter[]): Letter[] {
  let [open, allowed] = [[] as Letter[], 0];
  for (const word of words) {
    const wider = lettersOf(open.join('') + word).filter((letter) => !hits.includes(letter));
    if (wider.length > room || wider.length === open.length) continue;
    open = wider;
    if (++allowed === count) break;
  }
  return open;
}

/** As people guess: roughly from the rarest letter on. */
const guessesLeaving = (open: Letter[], { rarestFirst }: Stock, random: Random): Letter[] =>
  rarestFirst
    .map((letter, rank) => ({ letter, lot: rank + 8 * random() }))
    .filter(({ letter }) => !open.includes(letter))
    .sort((a, b) => a.lot - b.lot)
    .map(({ letter }) => letter);

function composeAround(
  word: string,
  recipe: Recipe,
  stock: Stock,
  random: Random,
): RoundPuzzle | null {
  const letters = lettersOf(word);
  const distinct = letters.length;
  const hits = shuffled(letters, random).slice(0, livesFor(distinct) - pick(recipe.lives, random));
  const pattern = Array.from(word, (letter) => (hits.includes(letter) ? letter : null));
  const unhit = stock.alphabet.filter((letter) => !hits.includes(letter));
  const alike = fitting(stock, { pattern, distinct, open: unhit });
  const rivals = alike
    .filter((index) => stock.tiers[index] === tiers.basic)
    .map((index) => lettersAt(stock, index));

  for (let tries = 0; tries < triesPerWord; tries++) {
    const allowed = 1 + pick(recipe.rivals, random);
    if (rivals.length < Math.min(allowed, 3)) continue;
    const toGoal = pick(recipe.toGoal, random);
    const most = goalFor(distinct) - 1 + Math.max(toGoal, 0);
    const spare = recipe.spare ? pick(recipe.spare, random) : toGoal;
    const words = [word, ...shuffled(rivals, random)];
    const needed = lettersAllowing(words, allowed, most - spare, hits);
    const count = toGoal < 0 ? needed.length + spare : most;
    const open = toppedUp(needed, count, hits, stock, random);
    // With no letter left to cross out, the round would be over.
    if (open.length < count || open.length === distinct - hits.length) continue;

    const attempt = attemptAt(word, guessesLeaving(open, stock, random), toGoal < 0);
    const puzzle = puzzleAt(stock, attempt, fitting(stock, { pattern, distinct, open }, alike));
    if (puzzle?.theme !== recipe.theme || puzzle.best[0]?.type !== (recipe.answer ?? 'guess'))
      continue;
    const rarest = stock.rarestFirst.find((letter) => open.includes(letter));
    const isRote = puzzle.best.some((move) => move.type === 'guess' && move.letter === rarest);
    if (!isRote || random() < roteKept) return puzzle;
  }
  return null;
}

function composeBy(
  recipe: Recipe,
  lengths: number,
  stock: Stock,
  random: Random,
): RoundPuzzle | null {
  for (let round = 0; round < lengths; round++) {
    const length = pick(recipe.lengths, random);
    for (let count = 0; count < wordsPerLength; count++) {
      const word = seedOfLength(length, stock, random);
      if (word === null) break;
      const puzzle = composeAround(word, recipe, stock, random);
      if (puzzle) return puzzle;
    }
  }
  return null;
}

/** A theme that is scarce in a language gives way to the next. */
export function compose(stock: Stock, random: Random, asked?: PuzzleTheme): RoundPuzzle | null {
  const drawn = shuffled(themes, random);
  for (const theme of new Set([...drawn.filter((one) => one === asked), ...drawn])) {
    const recipe = pick(
      recipes.filter((one) => one.theme === theme),
      random,
    );
    const puzzle = composeBy(
      recipe,
      theme === asked ? maxLengths.asked : maxLengths.drawn,
      stock,
      random,
    );
    if (puzzle) return puzzle;
  }
  return null;
}
