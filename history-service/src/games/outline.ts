import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import { boardOutlineSchema } from '@reverse-hangman/shared/contracts/history';
import type { GameSummary, Replay } from '@reverse-hangman/shared/contracts/history';
import { unpack } from '@reverse-hangman/shared/node/packing';

export const lastViewOf = ({ opening, moves }: Replay): JsonObject =>
  moves.reduce((view, { changes }) => Object.assign(view, changes), { ...opening });

/** What a list shows of a game of Hashi: its board's size, but not the board, which is in the replay. */
export function withOutline(summary: GameSummary, replay: Uint8Array): GameSummary {
  if (summary.kind !== 'hashi') return summary;
  const { boardId, ...settings } = summary.settings;
  const board =
    summary.board ?? boardOutlineSchema.safeParse(lastViewOf(unpack(replay) as Replay)).data;
  return { ...summary, settings, board };
}
