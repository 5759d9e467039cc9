import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { GhostRoundView } from '@reverse-hangman/shared/games/ghost/contract';
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { TFunction } from 'i18next';
import { capital, inSentence, letterName, letterRow } from '../../play/letters/writing';
import { about, type Seating } from '../../play/seats';

export type GhostView = ViewOf<'ghost'>;

/** Letters, and who added each. */
export type Spelled = Pick<GhostView, 'fragment' | 'players'>;

/** What a round is told by. */
export type Terms = Pick<GhostView, 'language' | 'vocabulary'>;

/** Any more would be a list to read, not a lesson. */
const mostLetters = 5;

const wasCutShort = ({ ending }: GhostRoundView): boolean =>
  ending === 'timeout' || ending === 'resignation';

/** The start of a word, fit to stand in a sentence. */
const written = (fragment: string, language: Language): string =>
  inSentence(Array.from(fragment, (letter) => capital(letter, language)).join(''));

/** Who added the last letter. Empty before anybody has. */
export function lastMoveText(
  t: TFunction,
  game: Seating,
  { fragment, players }: Spelled,
  language: Language,
): string {
  const seat = players.at(-1);
  if (typeof seat !== 'number') return '';
  return t('ghost.added', {
    ...about(t, game, seat),
    letter: letterName(fragment.slice(-1), language),
  });
}

/** The last move and where it leaves the round, for somebody who cannot see the board. */
export function narrate(t: TFunction, game: Seating, spelled: Spelled, language: Language): string {
  if (spelled.fragment === '') return '';
  const letters = letterRow(Array.from(spelled.fragment), language);
  return `${lastMoveText(t, game, spelled, language)} ${t('ghost.fragment', { letters })}`.trim();
}

export const endingText = (
  t: TFunction,
  game: Seating,
  { ending, loser, fragment }: GhostRoundView,
  language: Language,
): string =>
  t(`ghost.lost.${ending}`, { ...about(t, game, loser), fragment: written(fragment, language) });

function adviceText(
  t: TFunction,
  game: Seating,
  round: GhostRoundView,
  language: Language,
): string {
  const { loser, fragment, mistake } = round;
  if (!mistake)
    return t(game.seats.length > 2 ? 'ghost.outnumbered' : 'ghost.hopeless', about(t, game, loser));

  const { at, winningLetters } = mistake;
  const slip = t(at === 0 ? 'ghost.slipFirst' : 'ghost.slip', {
    letter: letterName(fragment.charAt(at), language),
    before: written(fragment.slice(0, at), language),
  });
  const letters = winningLetters
    .slice(0, mostLetters)
    .map((letter) => letterName(letter, language));
  const better = winningLetters.length > mostLetters ? 'ghost.betterSuchAs' : 'ghost.better';
  // Among three or more, a round has a loser but no winner.
  return `${slip} ${t(better, { letters, context: game.seats.length > 2 ? 'many' : undefined })}`;
}

/** Where the round was lost, and what would have won it. The clock and a resignation teach nothing. */
export function lessonText(
  t: TFunction,
  game: Seating,
  round: GhostRoundView,
  { language, vocabulary }: Terms,
): string {
  if (wasCutShort(round)) return '';
  const advice = adviceText(t, game, round, language);
  return vocabulary === 'everyday' ? `${advice} ${t('ghost.rareAside')}` : advice;
}

/** How a round ended, with its word and its lesson. */
export function summaryText(
  t: TFunction,
  game: Seating,
  round: GhostRoundView,
  terms: Terms,
): string {
  const kind = round.ending === 'word' ? 'made' : 'possible';
  const word =
    round.word && t(`ghost.wordWas.${kind}`, { word: inSentence(round.written ?? round.word) });
  return [endingText(t, game, round, terms.language), word, lessonText(t, game, round, terms)]
    .filter(Boolean)
    .join(' ');
}

/** The same for somebody who has not seen the last move. The clock and a resignation add no letter. */
export function roundText(
  t: TFunction,
  game: Seating,
  round: GhostRoundView,
  terms: Terms,
): string {
  const summary = summaryText(t, game, round, terms);
  return wasCutShort(round)
    ? summary
    : `${lastMoveText(t, game, round, terms.language)} ${summary}`;
}

/** Whose turn it is in a round of Ghost, and what they should do. */
export function ghostPrompt(t: TFunction, game: Game, fragment: string): string {
  const mover = about(t, game, game.toMove[0] ?? 0);
  return t(fragment === '' ? 'ghost.prompt.open' : 'ghost.prompt.add', mover);
}
