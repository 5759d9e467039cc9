import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import type { BoxOpening } from '@reverse-hangman/shared/games/hangman/contract';
import type { PowerUp } from '@reverse-hangman/shared/games/hangman/terms';
import type { TFunction } from 'i18next';
import type { Cue } from '../../platform/sound';
import { spellLeads, spellOut } from '../../play/board/marks';
import { inSentence, letterName } from '../../play/letters/writing';
import { otherSeat, resultCue } from '../../play/seats';
import {
  lastGuessIn,
  rootsForGuesser,
  subject,
  villainIn,
  type Guess,
  type Hangman,
  type HangmanView,
} from './game';

const guessCount = ({ guessed, wordGuesses = [] }: HangmanView): number =>
  guessed.length + wordGuesses.length;

export const shieldWasUsed = (view: HangmanView, before: HangmanView | undefined): boolean =>
  before?.protected === true && !view.protected && guessCount(view) > guessCount(before);

/** The guess that led from one view to the other, if one did. */
const latestGuess = (view: HangmanView, before: HangmanView | undefined): Guess | undefined =>
  before && before.phase !== 'boxes' && guessCount(view) > guessCount(before)
    ? lastGuessIn(view)
    : undefined;

function guessText(t: TFunction, guess: Guess, { language }: HangmanView): string {
  if ('letter' in guess)
    return t(guess.hit ? 'board.hit' : 'hangman.miss', {
      letter: letterName(guess.letter, language),
    });
  if (guess.hit) return t('hangman.solve.right');
  return guess.word === null
    ? t('hangman.solve.wrongUnseen')
    : t('hangman.solve.wrong', { word: inSentence(guess.word) });
}

/** The word and the lives, for somebody who cannot see the board. */
export function standingText(t: TFunction, view: HangmanView): string {
  const { pattern, language, superBlank, lives, maxLives, word } = view;
  if (word !== null) return `${t('board.word', { cells: view.written ?? word })}.`;
  if (pattern.length === 0) return '';
  const leads = view.guessed.length === 0 ? spellLeads(t, view) : '';
  return `${leads}${spellOut(t, pattern, language, superBlank)}. ${t('board.lives', { lives, maxLives })}.`;
}

/** What the last guess did. Without a view from before it, there is only the standing to tell. */
export function narrate(t: TFunction, view: HangmanView, before: HangmanView | undefined): string {
  const { lives, maxLives, word } = view;
  const last = latestGuess(view, before);
  if (!last) return standingText(t, view);

  const rest =
    word === null && !last.hit
      ? `${t('board.lives', { lives, maxLives })}.`
      : standingText(t, view);
  return `${guessText(t, last, view)} ${rest}`;
}

interface Prompt {
  prompt: string;
  note?: string;
  /** Whom it is about. */
  seat: Seat | undefined;
}

export function endingText(t: TFunction, game: Hangman, { winners, reason }: GameResult): string {
  const { guesser, outcome } = game.view;
  const [winner] = game.opponent === 'none' ? [] : winners;
  const loser = subject(t, game, winner === undefined ? guesser : otherSeat(winner));
  const wins = winner === undefined ? '' : ` ${t('play.wins', subject(t, game, winner))}`;
  if (reason === 'timeout') return t('play.timedOut', loser) + wins;
  if (!outcome) return t('play.resigned', loser) + wins;
  return t(`play.${outcome}`, subject(t, game, guesser)) + (outcome === 'hanged' ? wins : '');
}

export function promptFor(t: TFunction, game: Hangman, before: HangmanView | undefined): Prompt {
  const { view, result } = game;
  const { phase, guesser } = view;
  if (result) return { prompt: endingText(t, game, result), seat: result.winners[0] };

  if (phase === 'choosing') {
    const seat = otherSeat(guesser);
    if (game.opponent === 'none') return { prompt: t('hangman.prompt.dealing'), seat: guesser };
    const prompt =
      villainIn(game) && game.yourSeats.includes(seat)
        ? t('hangman.prompt.challenge', subject(t, game, guesser))
        : t('prompt.choosing', subject(t, game, seat));
    return { prompt, seat };
  }
  const task = t(
    phase === 'boxes' ? 'hangman.prompt.boxes' : 'hangman.prompt.guessing',
    subject(t, game, guesser),
  );
  const prompt = shieldWasUsed(view, before) ? `${t('hangman.shield.used')} ${task}` : task;
  const isStarNew =
    view.superBlank !== null && view.guessed.length === 0 && game.yourSeats.includes(guesser);
  return { prompt, note: isStarNew ? t('hangman.prompt.superBlank') : undefined, seat: guesser };
}

function boxCue({ effects }: BoxOpening): Cue {
  const effect = effects.at(-1);
  if (effect === 'life-lost') return 'bad';
  return effect === undefined || effect === 'chance' ? 'move' : 'good';
}

/** How the latest move sounds to the reader: the villain's hit is bad news. */
export function cueFor(
  game: Hangman,
  before: HangmanView | undefined,
  opening: BoxOpening | null,
): Cue | undefined {
  if (opening) return boxCue(opening);
  if (game.result) return resultCue(game, game.result);
  const guess = latestGuess(game.view, before);
  if (!guess) return undefined;
  return guess.hit === rootsForGuesser(game) ? 'good' : 'bad';
}

export const heldIn = ({ box, contents }: BoxOpening): PowerUp | null => contents[box - 1] ?? null;

export function findText(t: TFunction, opening: BoxOpening): string {
  const held = heldIn(opening);
  const { box } = opening;
  return held
    ? t('hangman.boxes.found', { box, powerUp: t(`hangman.powerUps.${held}.name`) })
    : t('hangman.boxes.foundNothing', { box });
}

/** What the box did to the game. */
export function effectText(t: TFunction, { effects, revealed }: BoxOpening): string {
  if (effects.length === 0) return t('hangman.effects.empty');
  return effects
    .map((effect, index) => {
      if (effect === 'vowels') return t('hangman.effects.vowels', { count: revealed.length });
      if (effect !== 'chance') return t(`hangman.effects.${effect}`);
      const next = effects[index + 1];
      if (!next) return t('hangman.effects.chance.nothing');
      return next === 'life-lost'
        ? t('hangman.effects.chance.bad')
        : t('hangman.effects.chance.good', { powerUp: t(`hangman.powerUps.${next}.name`) });
    })
    .join(' ');
}
