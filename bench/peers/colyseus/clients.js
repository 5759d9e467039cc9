import { Client } from 'colyseus.js';

async function takeSeat(joining, seat, { saw, fail }) {
  const room = await joining;
  room.onMessage('refused', (type) => fail(`a move was refused: ${type}`));
  room.onError((_code, message) => fail(`a socket failed: ${message}`));
  room.onLeave((code) => fail(`a socket was closed with code ${code}.`));
  await new Promise((resolve) => room.onStateChange.once(resolve));
  room.onStateChange(({ moves }) => saw(seat, moves));
  return room;
}

export const pairOn = (url) => async (witness) => {
  const client = new Client(url);
  const host = await takeSeat(client.create('reverse-hangman'), 0, witness);
  const seats = [host, await takeSeat(client.joinById(host.roomId), 1, witness)];
  return {
    send: ({ seat, move }) => seats[seat].send(move.type, move.word ?? move.letter),
    score: () => [...host.state.score],
    close: () => seats.forEach((room) => room.leave()),
  };
};
