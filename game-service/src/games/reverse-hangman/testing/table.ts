import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { orThrow } from '@reverse-hangman/shared/result';
import { seededRandom } from '../../random';
import { rules } from '../rules';

export const wordAction = (word) => ({
  type: 'word',
  checked: {
    ...fold(word, alphabetOf('en')),
    word,
    definition: `what ${word} means`,
    offensive: false,
  },
});

/** Those that need no word list. */
const tiebreaks = ['rock-paper-scissors', 'odds-and-evens'];

/** A match to tell a story on, at one device. Each move is made by whoever is to move, unless a seat is given. */
export function table(settings = {}, seed = 1) {
  const context = { random: seededRandom(seed), now: 0, playerId: 'ada', team: ['ada'] };
  const setup = {
    rounds: 2,
    tiebreaker: 'rock-paper-scissors',
    dictionary: 'en',
    language: 'en',
    tiebreaks:
      settings.tiebreaker === 'random' ? tiebreaks : [settings.tiebreaker ?? 'rock-paper-scissors'],
    ...settings,
  };
  const match = {
    state: rules.start(setup, context),
    view: (viewer = 'spectator') => rules.view(match.state, viewer),
    toMove: () => rules.toMove(match.state),
    result: () => rules.result(match.state),
    attempt: (action, seat = match.toMove()[0]) => rules.play(match.state, seat, action, context),
    play(action, seat) {
      match.state = orThrow(match.attempt(action, seat));
      return match;
    },
    choose: (word) => match.play(wordAction(word)),
    guess: (letters) =>
      [...letters].reduce((_, letter) => match.play({ type: 'guess', letter }), match),
    bank: () => match.play({ type: 'bank' }),
    goOn: () => match.play({ type: 'continue' }),
    throw: (seat, hand) => match.play({ type: 'tiebreak', move: { type: 'throw', hand } }, seat),
    show: (seat, fingers) =>
      match.play({ type: 'tiebreak', move: { type: 'show', fingers } }, seat),
    timeOut() {
      match.state = rules.onTimeout(match.state, context);
      return match;
    },
    resign(seat) {
      match.state = rules.resign(match.state, seat);
      return match;
    },
  };
  return match;
}
