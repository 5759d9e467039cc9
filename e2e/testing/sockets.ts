import { once } from 'node:events';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import WebSocket from 'ws';
import { guest, visitor } from './players';

const open = [];
afterEach(() => open.splice(0).forEach((socket) => socket.terminate()));

/** A socket that has said nothing yet. `received` holds all that it was sent. */
export async function dial(url, options) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/v1/live`, options);
  const line = {
    socket,
    received: [],
    /** Resolves to the close code. */
    closed: new Promise((resolve) => socket.once('close', resolve)),
    send: (message) => socket.send(typeof message === 'string' ? message : JSON.stringify(message)),
    all: (type) => line.received.filter((message) => message.type === type),
    /** Waits until the latest message of the expected type is like the one expected. */
    gets: (expected) =>
      eventually(() => {
        expect(line.all(expected.type).at(-1)).toMatchObject(expected);
        return line.all(expected.type).at(-1);
      }),
    /** Waits until all that the server had sent has arrived. */
    async drain() {
      const pongs = line.all('pong').length;
      line.send({ type: 'ping' });
      await eventually(() => expect(line.all('pong')).toHaveLength(pongs + 1));
    },
  };
  socket.on('message', (text) => line.received.push(JSON.parse(text)));
  open.push(socket);
  await once(socket, 'open');
  return line;
}

export async function watch(client, ...subjects) {
  const line = await dial(client.url);
  line.send({ type: 'hello', token: client.token });
  for (const subject of subjects) line.send({ type: 'watch', ...subject });
  await line.drain();
  return line;
}

export const guests = (url, ...names) => Promise.all(names.map((name) => guest(url, name)));

export async function account(url, name, fields = {}) {
  const { body } = await visitor(url)
    .post('/accounts', { name, password: 'long enough', ...fields })
    .expect(201);
  return Object.assign(visitor(url, body.token), body.player);
}

/** A room that the first player hosts and the others have joined, in order. */
export async function gather([host, ...others], options) {
  const request = { kind: 'reverse-hangman', settings: { rounds: 2 }, ...options };
  let { body: room } = await host.post('/rooms', request).expect(201);
  for (const player of others) {
    room = (
      await player.post(`/rooms/${room.code}/players`, { password: options?.password }).expect(200)
    ).body;
  }
  return room;
}

export async function begin(players, options) {
  const { code } = await gather(players, options);
  const { body: room } = await players[0].post(`/rooms/${code}/start`).expect(200);
  return { room, game: await players[0].game(room.gameId) };
}
