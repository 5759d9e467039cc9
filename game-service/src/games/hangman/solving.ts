// Guessing the whole word.
import type { WordGuess } from '@reverse-hangman/shared/games/hangman/contract';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import type { Context } from '../game';
import { usedLetters, type Round } from './round';

/** Only letters count: "icecream" is "ice-cream". The article beside the blanks may be typed too. */
export function solve(
  round: Round,
  typed: string,
  alphabet: Alphabet,
  { playerId, team }: Context,
): Result<Round> {
  const { secret, guesses, wordGuesses = [] } = round;
  const given = fold(typed.replace(/\s+/gu, ' '), alphabet);
  if (!given) {
    return refuse(
      'not-a-letter',
      'A word or phrase is made of letters of the alphabet, with spaces, hyphens and apostrophes.',
    );
  }
  const lettersIn = (text: string): string => fold(text, alphabet)?.letters.join('') ?? '';
  const [tried, article] = [given.letters.join(''), lettersIn(secret.article ?? '')];
  const isSame = (letters: string): boolean => tried === letters || tried === article + letters;
  const isRepeated = wordGuesses.some(
    ({ word }) => isSame(lettersIn(word)) || lettersIn(word) === article + tried,
  );
  const hit = isSame(secret.letters.join(''));
  if (isRepeated && !hit) return refuse('already-guessed', 'That word has been tried already.');

  const word = given.cells.join('');
  const guess = { word, hit, after: guesses.length, playerId, inTeam: team.length > 1 };
  return ok({ ...round, wordGuesses: [...wordGuesses, guess] });
}

/** The site has no chat, and a wrong word must not become one: no other player gets its text. */
export function wordGuessesSeen(round: Round, byGuesser: boolean): WordGuess[] | undefined {
  const used = usedLetters(round);
  // A power-up may have added letters to those that were guessed.
  const placeOf = (after: number): number => {
    const next = round.guesses[after];
    return next ? used.indexOf(next.letter) : used.length;
  };
  return round.wordGuesses?.map(({ word, hit, after, inTeam }) => ({
    word: byGuesser && !inTeam ? word : null,
    hit,
    after: placeOf(after),
  }));
}
