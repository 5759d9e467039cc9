import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Client } from '../client';
import { choose, type Item } from '../menus/menu';
import { wrap } from '../terminal/layout';
import type { Page } from '../terminal/terminal';
import { takesPart } from './names';

export type Wish = 'manual' | 'resign' | 'leave';

/** What the player wants besides a move. Undefined is to play on. */
export async function askForWish(
  client: Client,
  game: Game,
  { title, status }: Page,
): Promise<Wish | undefined> {
  const { t } = client;
  const frame = { title, status, zero: t('resign.cancel') };
  const plays = takesPart(game);
  const inRoom = plays ? 'terminal.table.leaveRunning' : 'lobby.leave';
  const items: Item<Wish>[] = [
    { label: t('terminal.home.manual'), value: 'manual' },
    { label: t(game.opponent === 'online' ? inRoom : 'terminal.table.leave'), value: 'leave' },
  ];
  if (plays) items.push({ label: t('resign.button'), value: 'resign' });

  const wish = (await choose(client, { ...frame, items }))?.value;
  if (wish !== 'resign') return wish;
  const alone = game.kind === 'hashi' ? 'terminal.hashi.resign' : 'resign.alone';
  const effect = [alone, 'resign.text'][game.seats.length - 1] ?? 'resign.out';
  const confirmed = await choose<Wish>(client, {
    ...frame,
    above: ({ columns }) => [wrap(`${t('resign.title')} ${t(effect)}`, columns)],
    items: [{ label: t('resign.confirm', { context: 'you' }), value: 'resign' }],
  });
  return confirmed?.value;
}
