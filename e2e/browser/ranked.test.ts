import { visitor } from '../testing/players';
import { scratchFolder, startServer } from '../testing/processes';
import { account } from '../testing/sockets';
import { expectFailedRequests, screens, visit } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { gameOf, link, named, sessionOf, signUp, submitCredentials } from './testing/online';
import {
  button,
  clock,
  guess,
  openPage,
  press,
  sees,
  seesHeading,
  submitWord,
  wordField,
} from './testing/player';

let server;
beforeAll(async () => {
  server = await startServer();
});

async function queueStatusOf(page, url) {
  const { token } = await sessionOf(page);
  return (await visitor(url, token).get('/queue')).body.status;
}

async function wait(page, url) {
  await page.goto(`${url}/ranked`);
  await press(link(page, 'Find an opponent'));
}

test('a ranked match moves both ratings, on the leaderboard and the profile too', async () => {
  const ann = await visit(server.url, screens.phone);
  await press(link(ann, 'Ranked'));
  await press(link(ann, 'Sign up'));
  await submitCredentials(ann, 'Sign up', 'Ann');
  await sees(ann, /Your rating 1500\?/);
  await expectAccessible(ann);
  await press(link(ann, 'Find an opponent'));
  await sees(ann, 'Looking for an opponent…');
  await expectAccessible(ann);
  const bob = await signUp(server.url, 'Bob');
  await wait(bob, server.url);

  // Seats are drawn by lot, and Ann wins either way.
  await sees(ann, 'Round 1 of 4');
  const order = (await wordField(ann).isVisible()) ? [ann, bob] : [bob, ann];
  for (const [wordmaster, guesser] of [order, order.toReversed(), order, order.toReversed()]) {
    await submitWord(wordmaster, 'clock');
    await guess(guesser, guesser === ann ? clock.goalUnhurt : clock.hanged);
    if (guesser === ann) await press(button(ann, /^Bank/));
    // The page may have moved on by itself.
    await button(guesser, /^(Next round|See the result)$/)
      .or(wordField(guesser))
      .click();
  }
  await press(button(order[1], 'See the result'));
  await sees(ann, 'You win!');
  await sees(ann, 'Ann +162 from 1500 to 1662');
  await sees(bob, 'Bob -162 from 1500 to 1338');
  await expectAccessible(ann);

  await openPage(ann, 'Leaderboard');
  await ann.getByRole('row', { name: '1 Ann 1662 provisional 1' }).waitFor();
  await ann.getByRole('row', { name: '2 Bob 1338 provisional 1' }).waitFor();
  await sees(ann, 'marks a provisional rating');
  await expectAccessible(ann);
  await press(link(ann, 'Bob'));
  await seesHeading(ann, named('Bob'));
  await press(ann.getByText('Show as a table'));
  await ann.getByRole('row', { name: /1338 -162$/ }).waitFor();
  await sees(ann, `against ${named('Ann')}, ranked`);
  await expectAccessible(ann);

  await press(link(bob, 'Find another opponent'));
  await sees(bob, 'Looking for an opponent…');
  await press(button(bob, 'Cancel'));
  await sees(bob, /Your rating 1338\?/);
  expect(await queueStatusOf(bob, server.url)).toBe('idle');
}, 120_000);

test('a waiting player gets their place back after a restart, and is offered the computer', async () => {
  expectFailedRequests(/net::ERR_|WebSocket connection to .* failed/);
  const DATA_DIR = scratchFolder();
  const first = await startServer({ DATA_DIR });
  const page = await signUp(first.url, 'Cat');
  await wait(page, first.url);
  await sees(page, 'Looking for an opponent…');

  await first.kill('SIGKILL');
  await sees(page, 'Connection lost.');
  await startServer({ DATA_DIR, PORT: new URL(first.url).port });
  await page.getByText('No opponent yet.').waitFor({ timeout: 40_000 });
  expect(await queueStatusOf(page, first.url)).toBe('waiting');

  await press(button(page, 'Play the computer'));
  await wordField(page).waitFor();
  expect(await queueStatusOf(page, first.url)).toBe('idle');
}, 90_000);

test('when ratings cannot be looked up, the page says so and joins as soon as it can', async () => {
  expectFailedRequests(/status of 503/);
  const page = await signUp(server.url, 'Dan');
  const refuse = (route) =>
    route.fulfill({ status: 503, json: { code: 'service-unavailable', detail: 'Down.' } });
  await page.route('**/api/v1/queue', refuse, { times: 1 });
  await wait(page, server.url);
  await sees(page, 'Ratings cannot be looked up just now');
  await sees(page, 'Looking for an opponent…');
});

test('cancelling in one tab cancels in the other', async () => {
  const own = await startServer();
  const first = await signUp(own.url, 'Eve');
  const second = await first.context().newPage();
  for (const tab of [first, second]) {
    await wait(tab, own.url);
    await sees(tab, 'Looking for an opponent…');
  }
  await press(button(second, 'Cancel'));
  await link(first, 'Find an opponent').waitFor();
  expect(await queueStatusOf(first, own.url)).toBe('idle');
});

test('two devices of one player show the game that the match will be of; calling off many pauses', async () => {
  const own = await startServer();
  const phone = await signUp(own.url, 'Fay', screens.phone);
  await wait(phone, own.url);
  await sees(phone, 'Looking for an opponent…');
  const laptop = await visit(`${own.url}/sign-in`);
  await submitCredentials(laptop, 'Sign in', 'Fay');
  await button(laptop, 'Sign out').waitFor();
  await laptop.goto(`${own.url}/ranked?kind=ghost`);
  await press(link(laptop, 'Find an opponent'));
  await sees(phone, 'Ghost, one against one');

  const fay = visitor(own.url, (await sessionOf(phone)).token);
  const rival = await account(own.url, 'Gus');
  for (let count = 0; count < 3; count++) {
    await sees(phone, 'Looking for an opponent…');
    await rival.post('/queue', { kind: 'ghost' }).expect(200);
    await phone.waitForURL(/\/games\//);
    expect((await fay.play(gameOf(phone), { type: 'resign' })).kind).toBe('ghost');
    await link(phone, 'Find another opponent').waitFor();
    expect(await phone.getByText('Working out the new ratings').count()).toBe(0);
    await press(link(phone, 'Find another opponent'));
  }
  await sees(phone, 'You have left several ranked games before they got going.');
  await sees(phone, /You join the queue again in [45]:\d\d/);
});
