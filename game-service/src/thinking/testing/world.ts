import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { testKit } from '@reverse-hangman/shared/node/testing/kit';
import { seededRandom } from '../../games/random';
import { localHub } from '../../live/hub';
import think from '../worker';

/** Every word exists, and a dictionary's id is its language. */
const checks = {
  dictionary: async (id) => ({
    language: id,
    origin: 'bundled',
    wordCount: 1,
    suits: { 'reverse-hangman': 1, hangman: 1 },
  }),
  check: async (word) => ({ word, exists: true }),
};

const texts = {};
const lexicon = async (id) => ({
  id,
  text: (texts[id] ??= readFileSync(`dist/dictionaries/${id}/lexicon.tsv`)),
});
const forms = async (id) => readFileSync(`dist/dictionaries/${id}/forms.tsv`);

/** All but a store for an engine that thinks on the spot. `thoughts` are those it has had. */
export function thinkingWorld(parts) {
  const thoughts = [];
  return {
    ...testKit(),
    hub: localHub,
    words: { ...checks, listOnly: checks, askedBy: () => checks, lexicon, forms },
    thoughts,
    async think(thought) {
      thoughts.push(thought);
      return think(thought);
    },
    derive: (label) => createHash('sha256').update(label).digest(),
    downtimeMs: async () => 0,
    random: seededRandom(1),
    now: Date.now,
    ...parts,
  };
}
