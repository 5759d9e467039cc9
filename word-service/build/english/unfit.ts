import { isUnfit } from '@reverse-hangman/shared/unfit-sense';

export interface Synset {
  words: string[];
  definition: string;
  /** The number of its lexicographer file, which says what kind of thing it is. */
  file: number;
  /** The offsets of the nouns that it is a kind of. */
  hypernyms: string[];
  /** The offsets of the nouns that say how it is used, such as "slang". */
  usages: string[];
}

/** By their offsets in WordNet 3.1. */
const unfitUsages = Object.values({
  disparagement: '06730109',
  ethnicSlur: '06731706',
  obscenity: '07139048',
});

/** Every kind of these is unfit too. */
const unfitKinds = Object.values({
  unpleasantPerson: '09654651',
  simpleton: '10618762',
  fatPerson: '10101915',
  crazy: '09995813',
  libertine: '10277344',
  prostitute: '10505025',
  pervert: '10438792',
  sexSymbol: '10604529',
  sexualActivity: '00845915',
  sexualDesire: '07503095',
  sexualArousal: '14061101',
  genitalia: '05521732',
});

const peopleFile = 18;

/** WordNet marks few insults as such, but these words in the definition of a person give one away. */
const scorn =
  /\b(stupid|foolish|silly|despicable|contempt|obnoxious|worthless|ugly|unattractive|repulsive|loathsome|disgusting|dirty|untidy|uncouth|ignorant|incompetent|insignificant|ineffectual|insane|deranged|demented|regarded as|uncomplimentary|ill-tempered|bad-tempered|seductive|attractive (young )?(wo)?man)/;

/** Gives the test of whether a sense is a slur, an insult, an obscenity or sexual. */
export function unfitAmong(nouns: Map<string, Synset>): (synset: Synset) => boolean {
  const kinds = new Set(unfitKinds.map((offset) => nouns.get(offset)));
  const isOfUnfitKind = (synset: Synset | undefined): boolean =>
    synset !== undefined &&
    (kinds.has(synset) || synset.hypernyms.some((offset) => isOfUnfitKind(nouns.get(offset))));
  return (synset) =>
    synset.usages.some((usage) => unfitUsages.includes(usage)) ||
    isOfUnfitKind(synset) ||
    isUnfit(synset.definition) ||
    (synset.file === peopleFile && scorn.test(synset.definition));
}
