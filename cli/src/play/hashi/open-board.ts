import { parseGivenBoard } from '@reverse-hangman/shared/games/hashi/notation/given-board';
import { maxImportedSide } from '@reverse-hangman/shared/games/hashi/terms';
import type { Client } from '../client';
import { playOn } from '../games/start';
import { askText } from '../menus/menu';

/** Asks for a board's number, ID or link until one can be read, and plays that board alone. */
export async function openBoard(client: Client): Promise<undefined> {
  const { t, server } = client;
  const page = { title: t('terminal.hashi.open'), prompt: t('terminal.hashi.openPrompt') };
  let notice: string | undefined;
  for (;;) {
    const boardId = await askText(client, { ...page, notice });
    if (boardId === undefined) return undefined;
    const given = parseGivenBoard(boardId);
    if (given.ok) {
      const body = { kind: 'hashi', opponent: 'none', settings: { boardId } } as const;
      return playOn(client, await server.api('POST /games', { body }));
    }
    notice = t(`hashi.faults.${given.refusal.reason ?? 'no-board'}`, { most: maxImportedSide });
  }
}
