// A script of its own, in a challenge's page. A newcomer's board takes three round trips, and this
// makes them while the site's script is still on its way. Whatever else the link leads to, and any
// failure, is left to ChallengePage.
import { barrierFor, opensAtOnce } from '@reverse-hangman/shared/challenge-standing';
import { normaliseCode } from '@reverse-hangman/shared/codes';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { browserConnection, pathInSite } from '../../platform/api/browser-connection';
import { wantedLanguage } from '../../platform/i18n/language';

/** The text `seats.guest` in each language. The build fills it in. */
declare const GUEST_NAMES: Record<string, string>;

declare global {
  interface Window {
    /** The board that the address has been changed to, if any. The site waits for it. */
    headStart?: Promise<Game | undefined>;
  }
}

function nameGuest(number: number): string {
  const text = GUEST_NAMES[wantedLanguage(Object.keys(GUEST_NAMES))] ?? '';
  return text.replace('{{number}}', String(number));
}

async function openBoard(): Promise<Game | undefined> {
  const { session, lapsed, setAside, anonymous, restore, callAsPlayer } =
    browserConnection(nameGuest);
  const isKnown = (): boolean => [session, lapsed, setAside].some((stored) => stored.get());
  const code = normaliseCode(/^c\/([\w-]{1,64})\/?$/.exec(pathInSite())?.[1] ?? '');
  if (!code || isKnown()) return undefined;

  const [challenge] = await Promise.all([anonymous('GET /challenges/:code', { code }), restore()]);
  // A guest gets from here to the site through storage, which may be blocked.
  const isStored = browserConnection(nameGuest).kept.get() !== undefined;
  if (isKnown() || !isStored || barrierFor(challenge, undefined) || !opensAtOnce(challenge))
    return undefined;

  const game = await callAsPlayer((api) => api('POST /challenges/:code/games', { code }));
  history.replaceState(null, '', `games/${game.id}`);
  return game;
}

window.headStart = openBoard().catch(() => undefined);
