// Sends what boardgame.io's own client sends, but keeps no Redux store, which would be the limit.
import { io } from 'socket.io-client';
import { post } from '../../load/post.ts';

async function takeSeat(url, matchID, seat, { saw, fail }) {
  const playerID = String(seat);
  const { playerCredentials: credentials } = await post(
    `${url}games/reverse-hangman/${matchID}/join`,
    { playerID, playerName: `Guest ${seat}` },
  );
  const socket = io(`${url}reverse-hangman`, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
  });
  socket.on('connect_error', ({ message }) => fail(`a socket failed: ${message}`));
  socket.on('disconnect', (reason) => fail(`a socket was closed: ${reason}`));
  socket.emit('sync', matchID, playerID, credentials, 2);
  let state = await new Promise((resolve) =>
    socket.once('sync', (_id, { state }) => resolve(state)),
  );
  socket.on('update', (_id, latest) => {
    state = latest;
    if (state.G.secret && state.ctx.currentPlayer === playerID) fail('a guesser saw the word.');
    saw(seat, state._stateID);
  });

  return {
    send({ type, word, letter }) {
      const payload = { type, args: [word ?? letter], playerID, credentials };
      socket.emit('update', { type: 'MAKE_MOVE', payload }, state._stateID, matchID, playerID);
    },
    score: () => state.G.score,
    close: () => socket.close(),
  };
}

export const pairOn = (url) => async (witness) => {
  const { matchID } = await post(`${url}games/reverse-hangman/create`, { numPlayers: 2 });
  const seats = [
    await takeSeat(url, matchID, 0, witness),
    await takeSeat(url, matchID, 1, witness),
  ];
  return {
    send: ({ seat, move }) => seats[seat].send(move),
    score: seats[0].score,
    close: () => seats.forEach(({ close }) => close()),
  };
};
