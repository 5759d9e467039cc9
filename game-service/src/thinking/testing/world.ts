import { createHash } from 'node:crypto';
import { testKit } from '@reverse-hangman/shared/node/testing/kit';
import { seededRandom } from '../../games/random';
import { localHub } from '../../live/hub';
import think from '../worker';

/** All but a store and words for an engine that thinks on the spot. `thoughts` are those it has had. */
export function thinkingWorld(parts) {
  const thoughts = [];
  return {
    ...testKit(),
    hub: localHub,
    words: {},
    thoughts,
    async think(thought) {
      thoughts.push(thought);
      return think(thought);
    },
    derive: (label) => createHash('sha256').update(label).digest(),
    random: seededRandom(1),
    now: Date.now,
    onFinished: () => undefined,
    ...parts,
  };
}
