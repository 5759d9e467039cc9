import { startRelay } from '@reverse-hangman/shared/client/testing/relay';
import { clock, named, serveHere } from '../../frontend/src/testing/set-up';
import { playInTerminal } from '../testing/terminal';
import { expectFailedRequests, screens } from './testing/browser';
import { host, join } from './testing/online';
import { button, guess, press, sees, submitWord, wordField } from './testing/player';

const relays = [];
afterEach(() => relays.splice(0).forEach((relay) => relay.close()));

/** A server, and its address behind a network that does this to WebSockets. */
async function serveBehind(webSockets) {
  const server = await serveHere();
  const relay = await startRelay(server.url, webSockets);
  relays.push(relay);

  /** The metrics of REST leave out the moves that carry a word. */
  async function movesMade() {
    const lines = (await (await fetch(`${server.url}/metrics`)).text()).split('\n');
    const sum = (pattern) =>
      lines
        .filter((line) => pattern.test(line))
        .reduce((total, line) => total + Number(line.split(' ').at(-1)), 0);
    return {
      bySocket: sum(/^rh_socket_moves_total.*acknowledged/),
      byRest: sum(/^\w+_count\{.*games\/:id\/moves/),
    };
  }
  return { url: relay.url, movesMade };
}

const socketFailures = /WebSocket connection to .* failed/;

test('two browsers play a match and begin its rematch, with WebSockets blocked', async () => {
  expectFailedRequests(socketFailures);
  const { url, movesMade } = await serveBehind('refused');
  const ann = await host(url, 'Ann', screens.desktop, ['2', '120 s']);
  const bob = await join(ann.url(), 'Bob', screens.phone);
  await sees(ann, 'Bob');
  await press(button(ann, 'Begin'));

  await submitWord(ann, 'clock');
  await guess(bob, clock.goalHurt);
  await press(button(bob, /^Bank 1 point/));
  await submitWord(bob, 'clock');
  await guess(ann, clock.hanged);
  for (const page of [ann, bob]) await press(button(page, 'See the result'));
  await sees(ann, `${named('Bob')} wins!`);
  await sees(bob, 'You win!');
  expect(await movesMade()).toEqual({ bySocket: 0, byRest: 23 });

  for (const page of [ann, bob]) await press(button(page, 'Rematch'));
  await wordField(bob).waitFor();
  expect(await ann.getByText('Connection lost.').count()).toBe(0);
});

test.each([
  ['passed', { bySocket: 8, byRest: 0 }],
  ['hanging', { bySocket: 0, byRest: 6 }],
])(
  'where WebSockets are %s, a terminal and a browser make their moves %j',
  async (webSockets, moves) => {
    if (webSockets === 'hanging') expectFailedRequests(socketFailures);
    const { url, movesMade } = await serveBehind(webSockets);
    const ann = playInTerminal(['--server', url], { options: { name: 'Ann', rounds: 2 } });
    await ann.answer('Quit', '1', '3', '1');
    const [, code] = await ann.sees(/\/rooms\/(\w+)/);
    const bob = await join(`${url}/rooms/${code}`, 'Bob');
    await ann.answer(/Team 2 +Bob *\n/, '1');

    await ann.answer('Pick a secret word', 'clock');
    await guess(bob, clock.hanged);
    await submitWord(bob, 'clock');
    await ann.answer('Pick a letter that is not in the word.', ...clock.hanged);
    await ann.sees("It's a draw!");
    expect(await movesMade()).toEqual(moves);
    expect(await ann.quit()).toBe(130);
  },
);
