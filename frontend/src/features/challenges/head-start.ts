// A script of its own, in a challenge's page. A newcomer's board takes three round trips, and this
// makes them while the site's script is still on its way. Whatever else the link leads to, and any
// failure, is left to ChallengePage.
import { barrierFor, opensAtOnce } from '@reverse-hangman/shared/challenge-standing';
import { normaliseCode } from '@reverse-hangman/shared/codes';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { browserConnection, pathInSite } from '../../platform/api/browser-connection';
import type { SomeTexts } from '../../platform/i18n/create-i18n';
import { wantedLanguage } from '../../platform/i18n/language';
import { preload } from '../../platform/startup/preload';

// The build fills these in.
/** The text `seats.guest` in each language. */
declare const GUEST_NAMES: Record<string, string>;
/** The address of the few texts that a round of Reverse Hangman needs, in each language. */
declare const ROUND_TEXTS: Record<string, string>;
/** What ChallengePage needs, and a round does not. */
declare const PAGE_FILES: string[];

interface OpenedBoard {
  game: Game;
  texts?: SomeTexts;
}

declare global {
  interface Window {
    /** The board that the address has been changed to, if any. The site waits for it. */
    headStart?: Promise<OpenedBoard | undefined>;
  }
}

const language = wantedLanguage(Object.keys(GUEST_NAMES));

const nameGuest = (number: number): string =>
  (GUEST_NAMES[language] ?? '').replace('{{number}}', String(number));

async function fetchRoundTexts(): Promise<SomeTexts | undefined> {
  const response = await fetch(ROUND_TEXTS[language] ?? '');
  return response.ok ? { language, texts: await response.json() } : undefined;
}

async function openBoard(): Promise<OpenedBoard | undefined> {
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

  const [game, texts] = await Promise.all([
    callAsPlayer((api) => api('POST /challenges/:code/games', { code })),
    challenge.kind === 'reverse-hangman' ? fetchRoundTexts().catch(() => undefined) : undefined,
  ]);
  history.replaceState(null, '', `games/${game.id}`);
  return { game, texts };
}

window.headStart = openBoard().catch(() => undefined);
void window.headStart.then((opened) => {
  if (!opened) PAGE_FILES.forEach(preload);
});
