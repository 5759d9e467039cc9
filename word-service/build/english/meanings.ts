import { isSlur } from '@reverse-hangman/shared/node/slurs';
import { baseFormsOf, type BaseForm } from './base-forms';
import { readChoices } from './choices';
import type { Sense, WordNet } from './wordnet';

export interface Meanings {
  /** A word's senses that are fit to show, the everyday one first. */
  sensesOf: (word: string) => Sense[];
  /** What a word is shown with: its everyday sense, or that of its base form. */
  meaningOf: (word: string) => BaseForm | undefined;
  /** Whether what people first think of is unfit, whichever other senses the word has. */
  isMostlyUnfit: (word: string) => boolean;
}

export function readMeanings(wordNet: WordNet): Meanings {
  const choices = readChoices('meanings.txt', wordNet);
  const isBarred = (word: string): boolean => choices.get(word) === null || isSlur(word);

  function sensesOf(word: string): Sense[] {
    if (isBarred(word)) return [];
    const fit = (wordNet.get(word) ?? []).filter(({ unfit }) => !unfit);
    const chosen = choices.get(word);
    if (!chosen) return fit;
    const uses = Math.max(0, ...fit.map((sense) => sense.uses));
    return [{ ...chosen, uses }, ...fit.filter((sense) => sense !== chosen)];
  }
  const shown: WordNet = new Map(
    [...wordNet.keys(), ...choices.keys()].map((word) => [word, sensesOf(word)]),
  );

  /** A word's own meaning, unless it is far more often an inflection: "was", but not "building". */
  function meaningOf(word: string): BaseForm | undefined {
    if (isBarred(word)) return undefined;
    const [own] = shown.get(word) ?? [];
    const bases = choices.has(word) ? [] : baseFormsOf(word, shown);
    // "bats" is a form of a noun and of a verb, and goes with the everyday sense of "bat".
    const [everyday] = shown.get(bases[0]?.word ?? '') ?? [];
    const base = bases.find(({ sense }) => sense === everyday) ?? bases[0];
    const isInflection = base && (!own || (own.uses === 0 && base.sense.uses > 0));
    return isInflection ? base : own && { word, sense: own };
  }

  return {
    sensesOf,
    meaningOf,
    isMostlyUnfit: (word) =>
      isBarred(word) || (!choices.has(word) && !!wordNet.get(word)?.[0]?.unfit),
  };
}
