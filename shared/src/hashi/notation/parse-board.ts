import type { Result } from '../../result';
import type { Board } from '../board';
import { parseBoardId } from './board-id';

/** Reads a board in any of the notations. */
export const parseBoard = (text: string): Result<Board> => parseBoardId(text.trim());
