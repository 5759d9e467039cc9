import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import { defaultMinLength, type Vocabulary } from '@reverse-hangman/shared/games/ghost/terms';
import type { SettingsOf } from '@reverse-hangman/shared/games/registry';
import {
  tiebreakKinds,
  type TiebreakKind,
} from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import { sharesDevice, type Company, type GameDefinition } from '../game';
import { ghost } from '../ghost/game';
import type { Setup as GhostSetup } from '../ghost/match';
import { hashi } from '../hashi/game';
import { tiebreakSetup } from '../hashi/setup';
import { oddsAndEvens } from '../odds-and-evens/game';
import { pick, type Random } from '../random';
import { rockPaperScissors } from '../rock-paper-scissors/game';
import { bothSeats } from '../two-seats';

export type Setup = SettingsOf<'reverse-hangman'> & {
  language: Language;
  withLoanLetters?: boolean;
  /** Those that the `tiebreaker` setting stands for. */
  tiebreaks: TiebreakKind[];
  /** For a tiebreak of Ghost. Without it, `full`. */
  vocabulary?: Vocabulary;
};

interface Minigame {
  /** Its actions are its moves, with what was looked up added. */
  game: GameDefinition;
  /** Both sides play at once, each on a device of their own. */
  isRace?: true;
  setupFor(guesser: Seat, match: Setup, random: Random): unknown;
}

export const minigames: Record<TiebreakKind, Minigame> = {
  'rock-paper-scissors': { game: rockPaperScissors, setupFor: () => ({}) },
  'odds-and-evens': {
    game: oddsAndEvens,
    setupFor: (guesser) => ({ odds: guesser }),
  },
  ghost: {
    game: ghost,
    setupFor: (_guesser, { dictionary, language, vocabulary }, random): GhostSetup => ({
      dictionary,
      language,
      minLength: defaultMinLength,
      vocabulary,
      seats: 2,
      firstSeat: pick(bothSeats, random),
      maxRounds: 1,
      openings: [],
    }),
  },
  hashi: {
    game: hashi,
    isRace: true,
    setupFor: (_guesser, _match, random) => tiebreakSetup(random),
  },
};

/** The kinds that a setting stands for, of those that can be played. */
export function tiebreaksFor(
  tiebreaker: TiebreakKind | 'random',
  company: Company,
): Result<TiebreakKind[]> {
  const canRace = !company.slow && !sharesDevice(company);
  const fits = (kind: TiebreakKind): boolean => canRace || !minigames[kind].isRace;
  if (tiebreaker === 'random') return ok(tiebreakKinds.filter(fits));
  return fits(tiebreaker)
    ? ok([tiebreaker])
    : refuse(
        'invalid-request',
        `settings.tiebreaker: ${tiebreaker} is a race, which ${company.slow ? 'a slow game' : 'one device'} cannot hold.`,
      );
}
