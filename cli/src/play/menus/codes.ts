// The codes of rooms and challenges, typed or in a link.
import { codeLengths, normaliseCode, typeOfCode } from '@reverse-hangman/shared/codes';
import type { Client } from '../client';
import { printable } from '../server/printable';
import type { Translate } from '../texts';
import { askText } from './menu';

export interface Destination {
  kind: 'room' | 'challenge';
  code: string;
  /** The server that a link names. */
  url?: string;
}

const linkPattern = /(https?:\/\/\S+?)?\/(?:rooms|c)\/([^/?#\s]+)/;

export function destinationIn(typed: string): Destination | undefined {
  const [, url, given = typed] = linkPattern.exec(printable(typed)) ?? [];
  const code = normaliseCode(given);
  const kind = typeOfCode(code);
  return kind === 'room' || kind === 'challenge' ? { kind, code, url } : undefined;
}

export const badCodeText = (t: Translate): string => t('terminal.rooms.badCode', codeLengths);

/** Undefined if the player goes back. */
export async function askForCode(client: Client): Promise<Destination | undefined> {
  const { t } = client;
  const page = { title: t('rooms.joinByCode'), prompt: t('terminal.rooms.codePrompt') };
  for (let notice: string | undefined; ; notice = badCodeText(t)) {
    const typed = await askText(client, { ...page, notice });
    if (typed === undefined) return undefined;
    const destination = destinationIn(typed);
    if (destination) return destination;
  }
}
