// Sets of words that could be the secret, in a form that is quick to split.
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { seededRandom } from '../../random';

export interface Suspect {
  letters: string;
  /** A whole number, so that equal sums are equal. */
  weight: number;
}

interface Word {
  weight: number;
  tag: number;
  /** The unused letters that it holds, as indexes. */
  holds: number[];
  /** By letter: a bit for each of its places. In a very long word, places share a bit. */
  places: number[];
}

export interface Field {
  words: Word[];
  weight: number;
  /** The sum of its words' random tags, which names the set however it was reached. */
  tag: number;
}

/** A letter to try, and the field that is left if it misses, without its words. */
export interface Option {
  letter: number;
  missed: Omit<Field, 'words'>;
}

const emptyField = (): Field => ({ words: [], weight: 0, tag: 0 });

function add(field: Field, word: Word): Field {
  field.words.push(word);
  field.weight += word.weight;
  field.tag += word.tag;
  return field;
}

export function fieldOf(suspects: readonly Suspect[], unused: readonly Letter[]): Field {
  const random = seededRandom(1);
  const indexes = new Map(unused.map((letter, index) => [letter, index]));
  const field = emptyField();
  for (const { letters, weight } of suspects) {
    const places = unused.map(() => 0);
    const holds: number[] = [];
    for (let place = 0; place < letters.length; place++) {
      const index = indexes.get(letters.charAt(place));
      if (index === undefined) continue;
      if (places[index] === 0) holds.push(index);
      places[index] = (places[index] ?? 0) | (1 << (place % 30));
    }
    // 39 bits: the sums of 16,000 stay exact.
    const tag = random() * 2 ** 39 + Math.floor(random() * 2 ** 7);
    add(field, { weight, tag, holds, places });
  }
  return field;
}

/** What could be left after a guess: the words without the letter, and the others by its places. */
export function split({ words }: Field, letter: number): { missed: Field; hit: Field[] } {
  const missed = emptyField();
  const hit = new Map<number, Field>();
  for (const word of words) {
    const places = word.places[letter] ?? 0;
    const field = places === 0 ? missed : hit.get(places);
    if (field) add(field, word);
    else hit.set(places, add(emptyField(), word));
  }
  return { missed, hit: [...hit.values()] };
}

/** The letters that tell words apart, the likeliest first. One that cannot miss needs no rival. */
export function optionsIn(field: Field, most: number): Option[] {
  const places = field.words[0]?.places ?? [];
  const weights = places.map(() => 0);
  const tags = places.map(() => 0);
  for (const { holds, weight, tag } of field.words) {
    for (const letter of holds) {
      weights[letter] = (weights[letter] ?? 0) + weight;
      tags[letter] = (tags[letter] ?? 0) + tag;
    }
  }

  const options: Option[] = [];
  while (options.length < most) {
    let letter = 0;
    for (let other = 1; other < weights.length; other++)
      if ((weights[other] ?? 0) > (weights[letter] ?? 0)) letter = other;
    const weight = weights[letter];
    if (!weight) break;
    weights[letter] = 0;

    const option = {
      letter,
      missed: { weight: field.weight - weight, tag: field.tag - (tags[letter] ?? 0) },
    };
    if (weight < field.weight) options.push(option);
    else if (field.words.some((word) => word.places[letter] !== places[letter])) return [option];
  }
  return options;
}
