import { limits } from '@reverse-hangman/shared/limits';
import { answers, open } from '../../testing/page';
import {
  account,
  clock,
  guesses,
  guest,
  named,
  recorded,
  serveHere,
  word,
} from '../../testing/set-up';

const { url } = await serveHere();

async function invite(from, terms = {}) {
  const request = { kind: 'reverse-hangman', days: 3, word: 'clock', ...terms };
  return (await from.post('/invitations', request).expect(201)).body;
}

const accept = async (player, { id }) =>
  (await player.post(`/invitations/${id}/accept`).expect(201)).body;

const twoGuests = () => Promise.all([guest(url, 'Ann'), guest(url, 'Bob')]);

test('two newcomers play by link, and a lost answer makes no second invitation', async () => {
  const ann = await open(`${url}/invite`);
  await ann.sees('Guests play unrated.');
  await ann.fill(/^Your first word/, 'clokc');
  await ann.fill('Your name (optional)', 'Ann');
  await ann.press('Get the link');
  await ann.sees('That word is not in the dictionary.');
  await ann.fill(/^Your first word/, 'clock');
  ann.intercept(/^POST .*\/invitations$/, answers.lost, { once: true });
  await ann.press('Get the link');
  await ann.sees('The server is not answering.');
  await ann.press('Get the link');
  const { value: link } = await ann.findByLabelText('Link to send');
  const headers = { authorization: `Bearer ${ann.session().token}` };
  const sent = await fetch(`${url}/api/v1/invitations`, { headers });
  expect((await sent.json()).items).toHaveLength(1);

  const bob = await open(link);
  await bob.sees(`${named('Ann')} has a word ready for you.`);
  await bob.press('Accept and play');
  await bob.sees('Type a name first.');
  await bob.fill('Your name', 'Bob');
  await bob.press('Accept and play');
  await bob.sees('Pick a letter that is not in the word.');
  await ann.sees('You can leave. We tell you when it is your turn.');
  expect(ann.url()).toBe(bob.url());
  expect(bob.window.document.querySelector('main').textContent.match(/Ann/g)).toHaveLength(1);
  await (await open(link)).seesHeading('Already taken');
});

test('an invitation that is declined, withdrawn, for another or gone says so', async () => {
  const [ann, bob] = [await guest(url, 'Amy'), await account(url, 'Ben')];
  const path = `${url}/i/${(await invite(ann, { to: bob.id })).id}`;
  await (await open(path)).sees(`This invitation is for ${named('Ben')}.`);
  const [annsPage, bobsPage] = [await open(path, { as: ann }), await open(path, { as: bob })];
  await bobsPage.press('Decline');
  await bobsPage.sees('You have declined this invitation.');
  await annsPage.sees(`${named('Ben')} has declined this invitation.`);

  const byLink = `${url}/i/${(await invite(ann)).id}`;
  await annsPage.goto(byLink);
  const late = await open(byLink);
  await late.fill('Your name', 'Cat');
  await annsPage.press('Withdraw');
  await annsPage.sees('You have withdrawn this invitation.');
  await late.press('Accept and play');
  await late.sees(`${named('Amy')} has withdrawn this invitation.`);

  await bobsPage.goto(`${url}/i/no-such-one`);
  await bobsPage.sees('It has expired, or the link has a typo.');
});

test('home lists what waits, the most urgent first, and one turn leads to the next', async () => {
  const [ann, bob] = await twoGuests();
  const cat = await guest(url, 'Cat');
  const later = await accept(bob, await invite(ann, { days: 7 }));
  await accept(ann, await invite(bob));
  const page = await open(url, { as: bob });
  await page.seesIn('region', 'Your turn', /Ann.*Reverse Hangman · (7 days|6 d 23 h) left/);
  await accept(bob, await invite(cat, { kind: 'hangman', days: 1 }));
  await invite(cat, { to: bob.id, kind: 'ghost', word: null });
  await page.seesIn('region', 'Your turn', /Cat.*Hangman.*Ann.*Cat. invites you Ghost · 3 days/);

  await page.follow(/Cat.* left/);
  await page.guess('clok');
  await page.follow('Next game (1)');
  await page.sees('Round 1 of 4');
  expect(page.url()).toBe(`${url}/games/${later.id}`);

  await page.goto(`${url}/my-games`);
  await page.seesIn('region', 'Still on the board', 'Their turn');
  await page.seesIn('region', 'Still on the board', 'Your turn');
  await page.seesIn('region', 'Finished', '1 day a turn');
});

test('a tiebreak that was settled meanwhile is shown on coming back, and only once', async () => {
  const [ann, bob] = await twoGuests();
  const game = await accept(bob, await invite(ann, { settings: { rounds: 2 } }));
  const throws = (hand) => ({ type: 'tiebreak', move: { type: 'throw', hand } });
  await bob.play(game, guesses(clock.hanged), word('clock'));
  await ann.play(game, guesses(clock.tiebreak), throws('paper'));
  await bob.play(game, throws('rock'));

  const page = await open(`${url}/games/${game.id}`, { as: ann });
  await page.sees('You score 1 point.');
  await page.sees(/Rock.*Paper|Paper.*Rock/);
  await page.press('See the result');
  await page.sees('You win!');
  page.window.sessionStorage.clear();
  // By the next visit, only the history has the game.
  await recorded(ann, game);
  page.intercept(/^GET .*\/v1\/games\/[^/]+$/, answers.problem(404, 'not-found'));
  await page.reload();
  await page.follow('Rematch');
  await page.sees(/Whoever gets my link.*Bob/);
});

test('the 51st game and a blocked player are refused in words', async () => {
  const [ann, bob] = await twoGuests();
  const waiting = await invite(await guest(url, 'Cat'));
  for (let count = 0; count < limits.slowGames; count++) await accept(bob, await invite(ann));
  const page = await open(`${url}/i/${waiting.id}`, { as: bob });
  await page.press('Accept and play');
  await page.sees('One of you has 50 slow games, which is the most.');
  await page.goto(`${url}/invite`);
  await page.press('Get the link');
  await page.sees('You have 50 slow games, which is the most.');

  const [dan, eve] = [await account(url, 'Dan'), await account(url, 'Eve')];
  await dan.send('put', `/blocks/${eve.id}`).expect(200);
  const evesPage = await open(`${url}/invite?to=${dan.id}&name=Dan`, { as: eve });
  await evesPage.press('Send the invitation');
  await evesPage.sees('You cannot play with this player.');
});

test('a queue without an opponent offers the open invitations, or to leave one', async () => {
  const [fay, gus] = [await account(url, 'Fay'), await account(url, 'Gus')];
  await invite(fay, { visibility: 'public', rated: true });
  const page = await open(`${url}/ranked`, { as: gus });
  page.intercept(/^POST .*\/queue$/, answers.problem(503, 'service-unavailable'));
  await page.follow('Find an opponent');
  await page.sees(`${named('Fay')} wants a game Reverse Hangman · 3 days a turn · rated`);
  await page.follow('Leave an open invitation');
  await page.press('Leave the invitation');
  await page.seesHeading('Your invitation is up');
  await page.follow('My invitations');
  await page.seesIn('region', 'Sent and received', /Yours, for anybody.* rated/);
  await page.seesIn('region', 'Open invitations', `${named('Fay')} wants a game`);
});

test('a rated live game calls the inviter in, runs on seconds, and ends with a rematch', async () => {
  const [hal, ivy] = [await account(url, 'Hal'), await account(url, 'Ivy')];
  const page = await open(`${url}/invite?days=live&rated&kind=ghost`, { as: hal });
  await page.press('Get the link');
  await page.sees('Keep this page open');
  const game = await accept(ivy, { id: page.url().split('/').at(-1) });
  await page.seesIn('timer', 'Time left', /0:\d\d/);
  await ivy.play(game, { type: 'resign' });
  const rematch = await page.findByRole('link', { name: 'Rematch' });
  expect(rematch.search).toBe(`?to=${ivy.id}&name=Ivy&kind=ghost&days=live&dictionary=en&rated=`);
});
