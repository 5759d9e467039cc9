import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import { LRUCache } from 'lru-cache';
import { parseLexicon, type Lexicon } from '../games/lexicon';
import { games } from '../games/registry';
import { secureRandom } from '../secure-random';
import type { Thought } from './thought';

const parsed = new LRUCache<string, Lexicon>({ max: 4 });

function open(lexicon: Thought['lexicon']): Lexicon {
  if (!lexicon) throw new Error('This game has no dictionary.');
  const opened = parsed.get(lexicon.id) ?? parseLexicon(new TextDecoder().decode(lexicon.text));
  parsed.set(lexicon.id, opened);
  return opened;
}

export default function think({ kind, level, view, lexicon }: Thought): JsonObject {
  return games[kind].computerMove(view, {
    level,
    random: secureRandom,
    lexicon: () => open(lexicon),
  });
}
