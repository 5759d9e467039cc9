import { readFileSync } from 'node:fs';
import { isUnfit } from '@reverse-hangman/shared/unfit-sense';
import { partLetters, type PartOfSpeech, type Sense, type WordNet } from './wordnet';

/** For a word whose likeliest sense in WordNet is not the one to show: that one, or null for none. */
export type Choices = Map<string, Sense | null>;

function ownSense(letter: string, definition: string): Sense | undefined {
  const parts = Object.keys(partLetters) as PartOfSpeech[];
  const partOfSpeech = parts.find((part) => partLetters[part] === letter);
  return (
    partOfSpeech && { id: letter, partOfSpeech, definition, uses: 0, unfit: isUnfit(definition) }
  );
}

/** The text has `word.n2` and `word.none` with spaces between, and lines of `word.n = definition`. */
export function parseChoices(text: string, wordNet: WordNet): Choices {
  const choices: Choices = new Map();
  const entries = text.replace(/#.*/g, '').matchAll(/(\S+)\.(\w+)(?: = (.+))?/g);
  for (const [, word = '', id = '', definition] of entries) {
    const sense = definition
      ? ownSense(id, definition)
      : wordNet.get(word)?.find((one) => one.id === id);
    if (choices.has(word)) throw new Error(`The meaning of "${word}" is chosen twice.`);
    if (id !== 'none' && (!sense || sense.unfit))
      throw new Error(`"${word}" has no sense ${id} that is fit to show.`);
    choices.set(word, sense ?? null);
  }
  return choices;
}

export const readChoices = (file: string, wordNet: WordNet): Choices =>
  parseChoices(readFileSync(new URL(file, import.meta.url), 'utf8'), wordNet);
