import type { Lexicon } from '../../../lexicon';
import type { Random } from '../../../random';
import { greedyGuesser } from '../greedy';
import { wordsShapedLike, type Guesser, type Position } from '../position';
import { fieldOf, wordsThatFit } from './field';
import { lookAhead, type Outlook } from './outlook';
import { trapsIn } from './traps';
const P: Record<string, number> = JSON.parse(process.env.P ?? '{}');

const fullEffort = P.effort ?? 8000;

/** For rehearsals, of which many are played while somebody waits. */
export const hastyEffort = 500;

/** A wordmaster who knows the game goes for traps, so they are likelier than other words. */
const trapWeight = P.trap ?? 2;

/** Each move is planned on weights that are off by up to this share, so that no word always wins. */
const whim = P.whim ?? 0.3;

export function expertGuesser(lexicon: Lexicon, random: Random, effort = fullEffort): Guesser {
  function outlookOn(position: Position): Outlook | null {
    const field = fieldOf(wordsShapedLike(position, lexicon), position.alphabet.letters);
    const words = wordsThatFit(field, position);
    if (words.length === 0) return null;

    const traps = trapsIn(position, lexicon);
    const weights = field.weights.slice();
    for (const word of words) {
      const suspicion = traps.has(field.entries[word]?.letters ?? '') ? trapWeight : 1;
      weights[word] = (weights[word] ?? 0) * suspicion * (1 + whim * (2 * random() - 1));
    }
    return lookAhead({ ...field, weights }, words, position, effort);
  }

  return {
    chooseLetter: (position) =>
      outlookOn(position)?.bestLetter() ?? greedyGuesser(lexicon).chooseLetter(position),
    shouldContinue(position) {
      const outlook = outlookOn(position);
      return outlook !== null && outlook.continuePoints() > outlook.bankPoints;
    },
  };
}
