import type { Api } from '@reverse-hangman/shared/client/api';
import type { BoardOfChallenge } from '@reverse-hangman/shared/contracts/board-of-challenge';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { GameSummary } from '@reverse-hangman/shared/contracts/history';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { markedName } from '@reverse-hangman/shared/marked-name';
import { hasReason } from '@reverse-hangman/shared/problems';
import type { TFunction } from 'i18next';
import { isolate } from '../../platform/i18n/format';

/** Options for a text about a word, which pick its form for a board: `_hashi`. */
export const contextOf = (kind: GameKind): { context: 'hashi' | undefined } => ({
  context: kind === 'hashi' ? kind : undefined,
});

/** Whether many play the same word or board, so that it has one try and no hints. */
export const isDealt = ({ daily, challenge }: Game): boolean => Boolean(daily ?? challenge);

/** Whether a game is forbidden as a daily challenge. If not, it is somebody else's board. */
export const isDailyRefusal = (error: unknown): boolean => hasReason(error, 'daily-withheld');

/** History keeps no sender's name, so it is asked of the challenge, while that is there. */
export async function boardIn(
  api: Api,
  { challenge }: Pick<GameSummary, 'challenge'>,
): Promise<Game['challenge']> {
  if (!challenge) return null;
  const found = await api('GET /challenges/:code', { code: challenge.code }).catch(() => null);
  const from = found && !found.party ? markedName(found.maker) : undefined;
  return { ...challenge, from, roomCode: null, sealed: false };
}

interface Caption {
  caption: string;
  detail: string;
}

/** What heads a challenge's board: which word it is, and whose. A party counts its words itself. */
export function captionOf(
  t: TFunction,
  kind: GameKind,
  { number, wordCount, from, roomCode }: Omit<BoardOfChallenge, 'code' | 'sealed'>,
): Caption {
  const game = t(`kinds.${kind}`);
  const values = { ...contextOf(kind), name: isolate(from ?? ''), number, wordCount };
  if (roomCode || (wordCount === 1 && !from)) return { caption: game, detail: '' };
  if (wordCount === 1) return { caption: t('challenge.title', values), detail: game };
  return {
    caption: t('challenge.number', values),
    detail: from ? t('challenge.from', values) : '',
  };
}
