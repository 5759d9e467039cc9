// What is shown while nobody can play: after signing out, a session's end, or on a closed site.
import type { Client } from '../client';
import { askForCode, type Destination } from '../menus/codes';
import { attempt, choose, type Action, type Item } from '../menus/menu';
import type { Absence } from '../server/connection';
import { wrap } from '../terminal/layout';
import { waysToSignIn } from './sign-in';

function absenceText({ t }: Client, absence: Absence): string {
  if (absence.why === 'lapsed') return t('account.lapsed.text', { name: absence.name });
  if (absence.why === 'signedOut') return t('account.absence.signedOut');
  return t(`access.barriers.${absence.why}`);
}

export interface Arrival {
  destination?: Destination;
  notice?: string;
}

/** Returns once somebody is in, with where they are going. Undefined if the player quits instead. */
export async function comeIn(client: Client, arrival: Arrival): Promise<Arrival | undefined> {
  const { t, server, options } = client;
  let { destination, notice } = arrival;

  async function asGuest(): Promise<undefined> {
    await server.enterAsGuest({ name: options.get().name, code: destination?.code });
    return undefined;
  }

  async function byCode(): Promise<undefined> {
    destination = await askForCode(client);
    return destination && asGuest();
  }

  function guestItems({ why }: Absence): Item<Action>[] {
    if (why === 'lapsed' || why === 'signedOut')
      return [{ label: t('account.lapsed.guest'), value: asGuest }];
    return why === 'guests-off' ? [] : [{ label: t('rooms.joinByCode'), value: byCode }];
  }

  for (let absence = server.absence(); absence; absence = server.absence()) {
    const text = absenceText(client, absence);
    const item = await choose(client, {
      title: t('site.name'),
      above: ({ columns }) => [wrap(text, columns)],
      items: [...waysToSignIn(client), ...guestItems(absence)],
      zero: t('terminal.home.quit'),
      notice,
    });
    if (!item) return undefined;
    notice = await attempt(client, item.value);
  }
  return { destination, notice };
}
