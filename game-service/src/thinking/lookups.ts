import type { Words } from '../games/game';
import type { Library } from './library';
import type { Think } from './task';

export interface LookupParts {
  think: Think;
  library: Library;
  boards: { includes: Words['isInPlay'] };
}

type Lookups = Pick<Words, 'study' | 'work' | 'isInPlay'>;

/** What a game may have the workers do, in one caller's turns. */
export const lookupsFor = (caller: string, { think, library, boards }: LookupParts): Lookups => ({
  study: (dictionary, study) => library.study(caller, dictionary, study),
  work: (kind, task, lane) => think({ caller, lane, question: { about: 'work', kind, task } }),
  isInPlay: (boardId) => boards.includes(boardId),
});
