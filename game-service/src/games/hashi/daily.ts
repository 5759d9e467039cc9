import { dailyShape } from '@reverse-hangman/shared/games/hashi/terms';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { dailySeed } from '../../daily/secrets';
import { drawPuzzle } from './puzzle';

/** So small a board is drawn on the spot, with no worker. */
export const dailyBoardId = (derive: Kit['derive'], date: string): string =>
  drawPuzzle(dailyShape, dailySeed(derive, 'hashi', date)).boardId;
