import { answers, open } from '../../testing/page';
import { account, serveHere } from '../../testing/set-up';

// A player who is left waiting would be paired in the next test, so each has a queue of its own.
let url;
beforeEach(async () => {
  ({ url } = await serveHere());
});

async function wait(player, path = '/ranked') {
  const page = await open(url + path, { as: player });
  await page.follow('Find an opponent');
  return page;
}

test('when ratings cannot be looked up, the page says so and joins as soon as it can', async () => {
  const page = await open(`${url}/ranked`, { as: await account(url, 'Dan') });
  const mend = page.intercept(/^POST .*\/queue$/, answers.problem(503, 'service-unavailable'));
  await page.follow('Find an opponent');
  await page.sees('Ratings cannot be looked up just now');
  mend();
  await page.sees('Looking for an opponent…');
});

test('cancelling in one tab cancels in the other', async () => {
  const eve = await account(url, 'Eve');
  const [first, second] = [await wait(eve), await wait(eve)];
  for (const tab of [first, second]) await tab.sees('Looking for an opponent…');
  await second.press('Cancel');
  await first.findByRole('link', { name: 'Find an opponent' });
  expect((await eve.get('/queue')).body.status).toBe('idle');
});

test('two devices of one player show the game that the match will be of; calling off many pauses', async () => {
  const [fay, rival] = [await account(url, 'Fay'), await account(url, 'Gus')];
  const phone = await wait(fay);
  await phone.sees('Looking for an opponent…');
  await wait(fay, '/ranked?kind=ghost');
  await phone.sees('Ghost, one against one');

  for (let count = 0; count < 3; count++) {
    await phone.sees('Looking for an opponent…');
    await rival.post('/queue', { kind: 'ghost' }).expect(200);
    const [, id] = await phone.until(() => [.../\/games\/(.+)/.exec(phone.url())]);
    expect((await fay.play({ id }, { type: 'resign' })).kind).toBe('ghost');
    await phone.findByRole('link', { name: 'Find another opponent' });
    expect(phone.text()).not.toContain('Working out the new ratings');
    await phone.follow('Find another opponent');
  }
  await phone.sees('You have left several ranked games before they got going.');
  await phone.sees(/You join the queue again in [45]:\d\d/);
});
