import { Room } from '@colyseus/core';
import { schema } from '@colyseus/schema';
import {
  afterGuess,
  bankedPoints,
  canGuess,
  guesserIn,
  isPlayable,
  livesFor,
  roundCount,
} from '../rules.js';

const FinishedRound = schema({ word: 'string', guesses: 'string', points: 'uint8' });

const Match = schema({
  moves: 'uint16',
  phase: 'string',
  pattern: 'string',
  guessed: ['string'],
  lives: 'uint8',
  doubled: 'boolean',
  score: ['uint8'],
  rounds: [FinishedRound],
});

export class MatchRoom extends Room {
  maxClients = 2;
  state = new Match({ moves: 0, phase: 'choosing', score: [0, 0] });
  /** Not in the state, and so sent to nobody. */
  secret = '';

  onCreate() {
    this.patchRate = null;
    this.onMove('word', 'choosing', (word) => this.choose(word));
    this.onMove('guess', 'guessing', (letter) => this.guess(letter));
    this.onMove('bank', 'deciding', () => this.bank());
    this.onMove('continue', 'deciding', () => this.goOn());
  }

  onJoin(client) {
    client.userData = { seat: this.clients.length - 1 };
  }

  /** `play` says whether the move was legal. */
  onMove(type, phase, play) {
    this.onMessage(type, (client, text) => {
      const guesser = guesserIn(this.state.rounds.length);
      const toMove = phase === 'choosing' ? 1 - guesser : guesser;
      if (this.state.phase !== phase || client.userData.seat !== toMove || !play(text)) {
        client.send('refused', type);
        return;
      }
      this.state.moves++;
      this.broadcastPatch();
    });
  }

  choose(word) {
    if (!isPlayable(word)) return false;
    this.secret = word;
    this.state.guessed.clear();
    this.state.assign({
      phase: 'guessing',
      pattern: '_'.repeat(word.length),
      lives: livesFor(word),
      doubled: false,
    });
    return true;
  }

  guess(letter) {
    const { state, secret } = this;
    if (!canGuess(letter, state.guessed)) return false;
    state.guessed.push(letter);
    if (secret.includes(letter)) {
      state.lives--;
      state.pattern = secret.replace(/./g, (one, at) => (one === letter ? one : state.pattern[at]));
    }
    const next = afterGuess(secret, state);
    if (typeof next === 'number') this.finishRound(next);
    else state.phase = next;
    return true;
  }

  bank() {
    this.finishRound(bankedPoints(this.secret, this.state.guessed));
    return true;
  }

  goOn() {
    this.state.assign({ phase: 'guessing', doubled: true });
    return true;
  }

  finishRound(points) {
    const { score, rounds, guessed } = this.state;
    score[guesserIn(rounds.length)] += points;
    rounds.push(new FinishedRound({ word: this.secret, guesses: guessed.join(''), points }));
    this.state.phase = rounds.length === roundCount ? 'over' : 'choosing';
  }
}
