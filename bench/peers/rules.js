// Reverse Hangman for both frameworks: no dictionary, no clock, no commitment and no tiebreak.
const alphabet = 'abcdefghijklmnopqrstuvwxyz';

export const roundCount = 4;

export const guesserIn = (round) => (round + 1) % 2;

const distinctIn = (word) => new Set(word).size;

export const isPlayable = (word) =>
  typeof word === 'string' &&
  /^[a-z]{4,64}$/.test(word) &&
  distinctIn(word) >= 4 &&
  distinctIn(word) <= 8;

export const canGuess = (letter, guessed) =>
  typeof letter === 'string' && /^[a-z]$/.test(letter) && !guessed.includes(letter);

export const livesFor = (word) => Math.floor(distinctIn(word) / 2) + 1;

const guessesToGoal = (word) => alphabet.length - 2 * distinctIn(word) + 1;

const isNoble = (word, guessed) =>
  !guessed.slice(0, guessesToGoal(word)).some((letter) => word.includes(letter));

export const bankedPoints = (word, guessed) => (isNoble(word, guessed) ? 3 : 1);

/** What comes of the latest guess: the next phase, or the round's points. */
export function afterGuess(word, { guessed, lives, doubled }) {
  if (lives === 0) return 0;
  if (!doubled) return guessed.length < guessesToGoal(word) ? 'guessing' : 'deciding';
  const hits = livesFor(word) - lives;
  if (guessed.length - hits < alphabet.length - distinctIn(word)) return 'guessing';
  if (hits === 0) return 10;
  return isNoble(word, guessed) ? 6 : 2;
}
