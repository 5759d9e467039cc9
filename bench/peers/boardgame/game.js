import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import {
  afterGuess,
  bankedPoints,
  canGuess,
  guesserIn,
  isPlayable,
  livesFor,
  roundCount,
} from '../rules.js';

const emptyBoard = () => ({
  phase: 'choosing',
  secret: null,
  pattern: [],
  guessed: [],
  lives: 0,
  doubled: false,
});

/** The guesser keeps the turn, as the next round's wordmaster. */
function finishRound(G, points) {
  G.score[guesserIn(G.rounds.length)] += points;
  G.rounds.push({ word: G.secret, guesses: G.guessed.join(''), points });
  Object.assign(G, emptyBoard());
}

function word({ G, events }, secret) {
  if (G.phase !== 'choosing' || !isPlayable(secret)) return INVALID_MOVE;
  G.secret = secret;
  G.pattern = Array.from(secret, () => null);
  G.lives = livesFor(secret);
  G.phase = 'guessing';
  events.endTurn();
}

function guess({ G }, letter) {
  if (G.phase !== 'guessing' || !canGuess(letter, G.guessed)) return INVALID_MOVE;
  G.guessed.push(letter);
  if (G.secret.includes(letter)) {
    G.lives--;
    Array.from(G.secret).forEach((one, at) => {
      if (one === letter) G.pattern[at] = letter;
    });
  }
  const next = afterGuess(G.secret, G);
  if (typeof next === 'number') finishRound(G, next);
  else G.phase = next;
}

function bank({ G }) {
  if (G.phase !== 'deciding') return INVALID_MOVE;
  finishRound(G, bankedPoints(G.secret, G.guessed));
}

function goOn({ G }) {
  if (G.phase !== 'deciding') return INVALID_MOVE;
  G.doubled = true;
  G.phase = 'guessing';
}

export const game = {
  name: 'reverse-hangman',
  disableUndo: true,
  setup: () => ({ ...emptyBoard(), score: [0, 0], rounds: [] }),
  moves: {
    word: { move: word, client: false, redact: true },
    guess: { move: guess, client: false },
    bank: { move: bank, client: false },
    continue: { move: goOn, client: false },
  },
  playerView: ({ G, playerID }) =>
    playerID === String(1 - guesserIn(G.rounds.length)) ? G : { ...G, secret: null },
  endIf: ({ G }) => (G.rounds.length === roundCount ? { score: G.score } : undefined),
};
