import { getPriority, setPriority } from 'node:os';
import { LRUCache } from 'lru-cache';
import {
  createTables,
  indexLexicon,
  openLexicon,
  type IndexedLexicon,
  type Lexicon,
} from '../games/lexicon';
import { stockOf } from '../games/puzzles/stock';
import { secureRandom, seededRandom } from '../games/random';
import { games } from '../games/registry';
import type { Answers, Task } from './task';

const tables = createTables();

/** What a game has learnt from a lexicon lasts as long as it is open. That keeps its text alive. */
const maxSize = 128 * 1024 * 1024;
const opened = new LRUCache<string, Lexicon>({ max: 64, maxSize });

function open(indexed: IndexedLexicon | null): Lexicon {
  if (!indexed) throw new Error('This game has no dictionary.');
  const lexicon = opened.get(indexed.id) ?? openLexicon(indexed, tables);
  opened.set(indexed.id, lexicon, { size: Math.min(indexed.text.length + 1, maxSize) });
  return lexicon;
}

export default function think({ question }: Task): Answers[keyof Answers] {
  if (question.about === 'index') return indexLexicon(question.text);
  const game = games[question.kind];
  switch (question.about) {
    case 'move':
      return game.computerMove(question.view, {
        level: question.level,
        random: question.seed === null ? secureRandom : seededRandom(question.seed),
        recentWords: question.recentWords,
        lexicon: () => open(question.lexicon),
      });
    case 'study':
      // It is done once, so nothing of it is kept.
      return game.study?.(question.topic, openLexicon(question.lexicon, createTables())) ?? null;
    case 'stock': {
      const lexicon = openLexicon(question.lexicon, createTables());
      return game.puzzles?.stock(lexicon, question.language) ?? stockOf([], question.language);
    }
    case 'puzzle':
      return (
        game.puzzles?.find(question.stock, seededRandom(question.seed), question.theme) ?? null
      );
    case 'proof':
      return game.puzzles?.prove?.(question.view, question.stock) ?? null;
    case 'work':
      return game.work?.(question.task, secureRandom) ?? {};
    case 'hint':
      return game.coach?.hint(question.view, open(question.lexicon)) ?? null;
    case 'round':
      return game.coach?.reviewRound(question.view, question.index, open(question.lexicon)) ?? null;
  }
}

/** Gets a third of the processor's time that the main thread gets, where the two compete. */
const lowPriority = Math.min(getPriority() + 5, 19);

/** Only on Linux does a thread have a priority of its own. */
export function thinkAtLowPriority(task: Task): Answers[keyof Answers] {
  if (process.platform === 'linux') setPriority(lowPriority);
  return think(task);
}
