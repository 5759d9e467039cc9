// What a seat does next in each kind of game. A throw or a bridge that came twice would be legal
// twice, so only its key keeps it from counting twice.

/** No log has another reason to hold any of these. */
export const listedWords = ['zephyr', 'quartz', 'jigsaw', 'sphinx', 'vortex', 'walrus'];
export const unlistedStem = 'blorf';

/** Four islands in a square, solved by one bridge on each side. */
export const boardId = '3x3m2:2a2c2a2';
const corners = ['0,0', '2,0', '2,2', '0,2'].map((corner) => corner.split(',').map(Number));
const bridge = (side, count) => ({
  type: 'bridge',
  from: corners[side],
  to: corners[(side + 1) % corners.length],
  count,
});

const hands = ['rock', 'paper', 'scissors'];

/** Those of the words above come first, so that rounds are short and words are often chosen. */
const commonLetters = [...'raosulzxwtiephqvjgnybfcdkm'];

function guess({ guessed }, roll) {
  const letters = commonLetters.filter((letter) => !guessed.includes(letter));
  return { type: 'guess', letter: roll.pick(letters.slice(0, 4)) };
}

function word({ ranked }, roll) {
  const ending = Array.from({ length: 3 }, () => roll.pick(commonLetters)).join('');
  const isListed = ranked || roll(3) > 0;
  return { type: 'word', word: isListed ? roll.pick(listedWords) : unlistedStem + ending };
}

/** `made` counts the seat's moves so far, and `length` is about how many it is to make. */
const scripts = {
  'reverse-hangman': ({ game, roll }) =>
    ({
      choosing: () => word(game, roll),
      guessing: () => guess(game.view, roll),
      deciding: () => ({ type: 'bank' }),
      tiebreak: () => ({ type: 'tiebreak', move: { type: 'throw', hand: roll.pick(hands) } }),
    })[game.view.phase](),

  hangman: ({ game, roll }) => guess(game.view, roll),

  ghost: ({ roll }) => ({ type: 'letter', letter: roll.pick(commonLetters.slice(0, 11)) }),

  'rock-paper-scissors': ({ seat, made, length }) => ({
    type: 'throw',
    hand: hands[(made + (made < length ? 0 : seat)) % hands.length],
  }),

  hashi({ game, seat, made, length, roll }) {
    if (game.view.phase === 'countdown') return null;
    if (made < length) return bridge(0, roll(3));
    return seat === 0 ? bridge(made - length, 1) : null;
  },
};

/** Null while the seat has nothing to do. A ranked match would be long, and is resigned. */
export function nextMove(position) {
  const { game, made, length } = position;
  const givesUp = game.ranked && made >= length && game.toMove.length === 1;
  return givesUp ? { type: 'resign' } : scripts[game.kind](position);
}
