import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { WebSocketServer } from 'ws';
import { freePort } from '../../scripts/free-port.js';
import { guest } from '../testing/players';
import { startServer } from '../testing/processes';
import { dataWith, homeWith, playPiped, savedFolderIn } from '../testing/terminal';

let data;
let server;

beforeAll(async () => {
  data = dataWith({ clock: ['clock'] });
  server = await startServer({ DATA_DIR: data, PORT: await freePort() });
});

const livesIn = ({ output }) => new Set(output.match(/Lives: \d+/g));

test('bad input is named and costs no life, and the game is there again after the end of input', async () => {
  const home = homeWith({ dictionary: 'clock', lives: 'many' });
  const first = playPiped(['hangman', '--server', server.url], { home });
  expect(await first.finish('c', 'ab', '7', 'C', '', 'ж', 'x'.repeat(65))).toBe(0);
  expect(first.output.match(/^! .*?\./gm)).toEqual([
    '! One letter at a time, please.',
    '! That is no letter.',
    '! That letter has been used already.',
    '! Type a letter before Enter.',
    '! That is not a letter of this alphabet.',
    '! That is more than 64 characters.',
  ]);
  expect(first.output).toMatch(/The input has ended\..*\n$/);
  expect(first.output).not.toContain('\x1b');

  const second = playPiped(['--server', server.url], { home });
  await second.finish('7', '1', ...'lok');
  expect(second.output).toMatch(/C _ _ C _[^]*You found the word!/);
  expect([...livesIn(first), ...livesIn(second)]).toEqual(['Lives: 6', 'Lives: 6']);

  const guests = join(savedFolderIn(home), 'guests');
  const modes = readdirSync(guests).map((file) => statSync(join(guests, file)).mode & 0o777);
  expect(modes).toEqual([0o600]);
});

test('a flood of lines does not keep it from being interrupted', async () => {
  const you = playPiped(['--server', server.url]);
  you.press('\n'.repeat(60_000));
  await you.sees('Type a number from 0 to 11.');
  you.interrupt();
  expect(await you.closed).toBe(130);
  expect(you.output.split('\n> ').length).toBeLessThan(30_000);
});

test('an unknown game is named with the choices', async () => {
  const you = playPiped(['chess']);
  expect(await you.closed).toBe(1);
  expect(you.output).toMatch(/'chess'.*reverse-hangman, hangman, villain, ghost, hashi/);
});

test('the end of a game against the villain is told once', async () => {
  const you = playPiped(['villain', '--server', server.url]);
  expect(await you.finish('clock')).toBe(0);
  expect(you.output).toMatch(/\n\n(He found your word\.|He is out of lives.*)\n1 Play again/);
});

test('two of them start their own servers beside a running one, and keep each other’s options', async () => {
  const setup = { home: homeWith({ dictionary: 'clock' }), env: { DATA_DIR: data } };
  const both = [playPiped(['hangman'], setup), playPiped(['hangman'], setup)];
  await Promise.all(both.map((one) => one.sees('Pick a letter')));

  expect(await both[0].finish(...'clok', '0', '9', '4')).toBe(0);
  expect(await both[1].finish(...'clok', '0', '9', '1', '1')).toBe(0);
  for (const { output } of both)
    expect(output).toMatch(/^\nHangman\n[^{]*You found the word![^{]*$/);
  expect(both[1].output).toMatch(/written by an AI model[^]*Die Eingabe ist zu Ende/);
  expect(readdirSync(join(data, 'terminal'))).toEqual(['1', '2']);
  expect(JSON.parse(readFileSync(join(savedFolderIn(setup.home), 'options.json')))).toMatchObject({
    colourBlind: true,
    language: 'de',
  });
});

test('in a room no line is lost to waiting, from the password to the rematch', async () => {
  const ann = playPiped(['--server', server.url], { options: { name: 'Ann' } });
  ann.type('2', '3', '2', 'open sesame', '1', 'ox', '1', '/', '3', '1');
  const [, code] = await ann.sees(/Room code: (\w+)/);
  expect(ann.output).toContain(`${server.url}/rooms/${code}`);
  await ann.sees('It begins as soon as enough players are here.');

  const bob = playPiped(['--server', server.url]);
  bob.type('6', '1', code.toLowerCase(), 'Bob', 'sesame', 'open sesame', 'z', 'o', 'x', '1');
  await ann.sees(/Z is not in the word\.[^]*Bob found the word![^]*You resigned\. Bob wins!/);
  await bob.sees(/not this room's password[^]*You found the word![^]*Ann resigned\. You win!/);
  expect(await Promise.all([ann.finish('0'), bob.finish('0')])).toEqual([0, 0]);
  expect(ann.output + bob.output).not.toContain('sesame');
});

test('who is out of Ghost, or only watches, is offered nothing that would be refused', async () => {
  const [ann, ben] = await Promise.all([guest(server.url, 'Ann'), guest(server.url, 'Ben')]);
  const { code } = (await ann.post('/rooms', { kind: 'ghost' })).body;
  await ben.post(`/rooms/${code}/players`, {});
  const you = playPiped(['--server', server.url], { options: { name: 'Cy' } });
  you.type('6', '1', code);
  await you.sees('Waiting for Ann to begin.');
  const game = { id: (await ann.post(`/rooms/${code}/start`)).body.gameId };

  you.type('/', '3', '1', '/', '2', '1', code);
  await you.sees(/Leave the room\n +0 +Keep playing[^]*Ben is picking/);
  await ben.play(game, { type: 'resign' });
  await you.sees(/Ann wins! Cy will join in.\n1 Back to the lobby +0 Leave the room/);
  expect(await you.finish()).toBe(0);
});

test('a hostile server gets no control character onto the terminal', async () => {
  const evil = (text) => `${text}\x1b[2J\x1b]0;x\x07\x9b\u202e\u2066!`;
  const you = { id: 'you', name: evil('You'), guest: true };
  const eve = { id: 'eve', name: evil('Eve'), guest: true, seat: 0, connected: true };
  const { body: real } = await (await guest(server.url)).post('/rooms', { kind: 'ghost' });
  const room = { ...real, hostId: 'eve', link: evil('Link'), players: [eve, { ...you, seat: 1 }] };

  const mock = createServer(({ url }, response) => {
    const [status, body] = url.includes('/guests')
      ? [201, { token: 'token', player: you }]
      : url.includes('/players/')
        ? [400, { code: 'invalid-request', detail: evil('Detail') }]
        : [200, url.includes('?') ? { items: [], next: null } : room];
    response.writeHead(status).end(JSON.stringify(body));
  });
  const pushed = {
    ...room,
    version: 9,
    players: [{ ...eve, name: evil('Mallory') }, room.players[1]],
  };
  new WebSocketServer({ server: mock }).on('connection', (socket) =>
    socket.send(JSON.stringify({ type: 'room', room: { ...pushed, hostId: 'you' } })),
  );
  await once(mock.listen(0, '127.0.0.1'), 'listening');

  const player = playPiped(['--server', `http://127.0.0.1:${mock.address().port}`]);
  await player.finish('6', '1', room.code, '2', '1').finally(() => mock.close());
  for (const text of ['You', 'Eve', 'Link', 'Mallory', 'Detail'])
    expect(player.output).toContain(`${text}[2J]0;x!`);
  expect(player.output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});

test('a server that goes costs no life, and the game goes on when it is back', async () => {
  const { url } = server;
  const ann = await guest(url, 'Ann');
  const { body: room } = await ann.post('/rooms', { kind: 'hangman' });
  const you = playPiped(['--server', url], { options: { name: 'Bob' } });
  you.type('6', '1', room.code);
  await you.sees('Waiting for Ann to begin.');
  const game = { id: (await ann.post(`/rooms/${room.code}/start`)).body.gameId };
  await ann.play(game, { type: 'word', word: 'ox' });
  await you.sees('Pick a letter');

  await server.kill();
  await you.sees('Connection lost.');
  you.type('z');
  await you.sees('The server is not answering. Nothing is lost');
  const late = playPiped(['--server', url]);
  expect(await late.closed).toBe(1);
  expect(late.output).toContain(`No Reverse Hangman server answers at ${url}.`);

  server = await startServer({ DATA_DIR: data, PORT: new URL(url).port });
  you.type('o');
  await you.sees('O is in the word.');
  await ann.play(game, { type: 'resign' });
  await you.sees('Ann resigned. You win!');
  expect(livesIn(you)).toEqual(new Set(['Lives: 6']));
  expect(await you.finish()).toBe(0);
});

test('a whole word is guessed after a "!", and an own list is played without a gallows', async () => {
  const you = playPiped(['hangman', '--server', server.url], { options: { dictionary: 'clock' } });
  await you.finish('!cloak', '!Cloak', '!', '!clock');
  expect(you.output.match(/^! .*?\./gm)).toEqual([
    '! That word has been tried already.',
    '! After ! goes a word in this alphabet.',
  ]);
  expect(you.output).toMatch(/“cloak” is not the word[^]*You found the word!/);
  expect([...livesIn(you)]).toEqual(['Lives: 6', 'Lives: 5']);
  expect(you.output).toContain('O O O');
  expect(you.output).not.toMatch(/[╔║]/);
});
