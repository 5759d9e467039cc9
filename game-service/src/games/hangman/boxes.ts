import type { BoxOpening } from '@reverse-hangman/shared/games/hangman/contract';
import { boxCount, powerUps, type PowerUp } from '@reverse-hangman/shared/games/hangman/terms';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { pick, type Random } from '../random';
import { blanksOf, type Round } from './round';

/** What each holds, from box 1. */
export type Boxes = (PowerUp | null)[];

const fullBoxes = 3;
const chanceOf = { anotherPowerUp: 0.05, lostLife: 0.05 };

const powerUpsIn = ({ vowels }: Alphabet): PowerUp[] =>
  powerUps.filter((powerUp) => powerUp !== 'vowels' || vowels.length > 0);

export function dealBoxes(alphabet: Alphabet, random: Random): Boxes {
  const boxes: Boxes = Array.from({ length: boxCount }, () => null);
  for (let dealt = 0; dealt < fullBoxes; dealt++) {
    const empty = boxes.flatMap((held, index) => (held === null ? [index] : []));
    boxes[pick(empty, random)] = pick(powerUpsIn(alphabet), random);
  }
  return boxes;
}

function takeChance(alphabet: Alphabet, random: Random): BoxOpening['effects'] {
  const roll = random();
  const others = powerUpsIn(alphabet).filter((powerUp) => powerUp !== 'chance');
  if (roll < chanceOf.anotherPowerUp) return [pick(others, random)];
  return roll < chanceOf.anotherPowerUp + chanceOf.lostLife ? ['life-lost'] : [];
}

export function openBox(
  round: Round,
  contents: Boxes,
  box: number,
  alphabet: Alphabet,
  random: Random,
): BoxOpening {
  const held = contents[box - 1];
  const effects = held ? [held, ...(held === 'chance' ? takeChance(alphabet, random) : [])] : [];
  const blanks = blanksOf(round);
  const isVowel = (place: number): boolean =>
    alphabet.vowels.includes(round.secret.cells[place] ?? '');

  const revealed = effects.flatMap((effect) => {
    if (effect === 'fill-blank') return [pick(blanks, random)];
    return effect === 'vowels' ? blanks.filter(isVowel) : [];
  });
  return { box, contents, effects, revealed };
}
