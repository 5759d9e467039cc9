import lemmatize from 'wink-lemmatizer';
import type { PartOfSpeech, Sense, WordNet } from './wordnet';

export interface BaseForm {
  word: string;
  /** Its most used sense in the part of speech that is inflected this way. */
  sense: Sense;
}

const senseOf = (word: string, part: PartOfSpeech, wordNet: WordNet): Sense | undefined =>
  wordNet.get(word)?.find((sense) => sense.partOfSpeech === part);

/** The lemmatizer takes "hoping" for "hop", which would have doubled its last letter. */
function verbOf(word: string, wordNet: WordNet): string {
  const verb = lemmatize.verb(word);
  const lostItsE =
    /^[^aeiou]+[aeiou][^aeiouwxy]$/.test(verb) && /^(es|ed|ing)$/.test(word.slice(verb.length));
  return lostItsE && senseOf(`${verb}e`, 'verb', wordNet) ? `${verb}e` : verb;
}

/** The words that this one may be an inflection of, the most used first. */
export function baseFormsOf(word: string, wordNet: WordNet): BaseForm[] {
  const guesses: [string, PartOfSpeech][] = [
    [word.endsWith('ss') ? word : lemmatize.noun(word), 'noun'],
    [verbOf(word, wordNet), 'verb'],
    [lemmatize.adjective(word), 'adj'],
  ];
  return guesses
    .flatMap(([base, part]) => {
      const sense = base === word ? undefined : senseOf(base, part, wordNet);
      return sense ? [{ word: base, sense }] : [];
    })
    .sort((a, b) => b.sense.uses - a.sense.uses);
}
