import { LRUCache } from 'lru-cache';
import { parseLexicon, type Lexicon } from '../games/lexicon';
import { seededRandom } from '../games/random';
import { games } from '../games/registry';
import { secureRandom } from '../secure-random';
import type { Answers, Thought } from './thought';

/** By the size of their text. Parsed, they take several times as much. */
const maxSize = 8 * 1024 * 1024;
const parsed = new LRUCache<string, Lexicon>({ max: 32, maxSize });

function open(lexicon: Thought['lexicon']): Lexicon {
  if (!lexicon) throw new Error('This game has no dictionary.');
  const opened = parsed.get(lexicon.id) ?? parseLexicon(new TextDecoder().decode(lexicon.text));
  parsed.set(lexicon.id, opened, { size: Math.min(lexicon.text.length, maxSize) });
  return opened;
}

export default function think({ kind, view, lexicon, question }: Thought): Answers[keyof Answers] {
  const game = games[kind];
  switch (question.about) {
    case 'move':
      return game.computerMove(view, {
        level: question.level,
        random: question.seed === null ? secureRandom : seededRandom(question.seed),
        recentWords: question.recentWords,
        lexicon: () => open(lexicon),
      });
    case 'lexicon':
      return game.consult?.(question.query, open(lexicon), secureRandom) ?? {};
    case 'work':
      return game.work?.(question.task, secureRandom) ?? {};
    case 'hint':
      return game.coach?.hint(view, open(lexicon)) ?? null;
    case 'round':
      return game.coach?.reviewRound(view, question.index, open(lexicon)) ?? null;
  }
}
