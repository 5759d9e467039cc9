// Plays any game to its end through the API, on whichever version is running.
import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

export const password = 'long enough';

const orders = {
  'reverse-hangman': 'qzxjkvwfybhgmpudclotnraiseäöüß',
  hangman: 'eaiortnslcudpmhgbfywkvxzjqäöüß',
};
const nextLetter = (letters, { guessed }) => [...letters].find((one) => !guessed.includes(one));

/** `rounds` has a word for each round, and may have its first guesses and the decision at the goal. */
function wordMove({ kind, view }, seat, rounds) {
  const [word, letters = '', decision = 'bank'] = rounds[((view.round ?? 1) - 1) % rounds.length];
  const minigame =
    view.tiebreak?.kind === 'odds-and-evens'
      ? { type: 'show', fingers: 1 }
      : { type: 'throw', hand: ['rock', 'paper'][seat] };
  return {
    choosing: { type: 'word', word },
    guessing: { type: 'guess', letter: nextLetter(letters + orders[kind], view) },
    deciding: { type: decision },
    tiebreak: { type: 'tiebreak', move: minigame },
    boxes: { type: 'box', box: 5 },
  }[view.phase];
}

function ghostMove({ view: { fragment } }) {
  const word = ['ghost', 'plant'][fragment.startsWith('p') ? 1 : 0];
  return { type: 'letter', letter: word[fragment.length] ?? 'e' };
}

/** No quicker than a person could be, so that the time counts. */
async function bridgeMoves({ view }) {
  const args = ['dist/cli.js', 'hashi', 'solve', view.boardId, '--json'];
  const { bridges } = JSON.parse(spawnSync(process.execPath, args).stdout);
  await sleep(Math.min(130 * view.islands.length, 8000));
  return bridges.map((bridge) => ({ type: 'bridge', ...bridge }));
}

async function nextMoves(game, seat, rounds) {
  if (game.kind === 'hashi') return game.view.boardId ? bridgeMoves(game) : [];
  return [game.kind === 'ghost' ? ghostMove(game) : wordMove(game, seat, rounds)];
}

/** The players take their turns, and the members of a team theirs. Stops early after `turns`. */
export async function playOut(players, { id }, rounds = [['planet']], turns = Infinity) {
  let game = await players[0].game(id);
  for (let turn = 0; game.status === 'playing' && turn < turns; turn++) {
    const isAt = (seat, player) => game.seats[seat].players.some((one) => one.id === player.id);
    const movers = game.toMove.flatMap((seat) =>
      players.filter((player) => isAt(seat, player)).map((player) => ({ seat, player })),
    );
    const { seat, player } = movers[turn % movers.length] ?? {};
    const moves = player ? await nextMoves(game, seat, rounds) : [];
    if (moves.length === 0) await sleep(100);
    for (const move of moves) game = await player.play(game, { ...move, seat });
    if (moves.length === 0) game = await players[0].game(id);
  }
  return game;
}
