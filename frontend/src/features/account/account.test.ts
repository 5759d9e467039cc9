import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { command } from '../../../../e2e/testing/backups';
import { scratchFolder } from '../../../../e2e/testing/processes';
import { answers, open } from '../../testing/page';
import {
  account,
  guest,
  lobby,
  localMatch,
  named,
  password,
  serveHere,
} from '../../testing/set-up';

const DATA_DIR = scratchFolder();
const { url } = await serveHere({ DATA_DIR });

async function submit(page, action, name, secret = password) {
  await page.seesHeading(action);
  await page.fill('Name', name);
  await page.fill('Password', secret);
  await page.press(action);
}

test('signing up says what is wrong with a name or a password', async () => {
  await account(url, 'Taken');
  const page = await open(`${url}/sign-up`);
  for (const [name, secret, complaint] of [
    ['a  b', password, 'Use 2 to 24 letters or digits.'],
    ['Bob', 'short', 'That is too short'],
    ['asshole', password, 'Please choose another name.'],
    ['TAKEN', password, 'Somebody has that name already.'],
  ]) {
    await submit(page, 'Sign up', name, secret);
    await page.seesIn('alert', undefined, complaint);
  }
});

test('a sign-up whose answer is lost signs in at the second try, even after a reload', async () => {
  const { player } = await localMatch(url);
  const page = await open(`${url}/sign-up`, { as: player });
  page.intercept(/^POST .*\/accounts$/, answers.lost, { once: true });
  await submit(page, 'Sign up', 'Bob');
  await page.findByRole('alert');

  await page.goto(`${url}/my-games`);
  await page.sees(/A clean board|No game is waiting for you/);
  await page.goto(`${url}/sign-up`);
  await submit(page, 'Sign up', 'Bob');
  await page.sees(`You are signed in as ${named('Bob')}.`);
  expect(page.session().player.id).toBe(player.id);
});

test('a banned account is told so when it signs in', async () => {
  await account(url, 'Troll');
  await command({ DATA_DIR }, 'accounts', 'ban', 'Troll');
  const page = await open(`${url}/sign-in`);
  await submit(page, 'Sign in', 'Troll');
  await page.sees('An admin has banned this account.');
});

test('signing in from a lobby leads back to it, and takes one seat', async () => {
  await account(url, 'Roberta');
  const { players, path } = await lobby(url, ['Ann', 'Bob']);
  const ann = await open(url + path, { as: players[0] });
  await ann.seesIn('region', 'Team 2', 'Bob');
  const bob = await open(url + path, { as: players[1] });
  await bob.findByRole('button', { name: 'Leave the room' });
  await bob.follow('Sign in');
  await submit(bob, 'Sign in', 'Roberta');
  await bob.findByRole('button', { name: 'Leave the room' });
  await ann.seesIn('region', 'Team 2', 'Roberta');
  expect(ann.queryByText('Bob')).toBeNull();
});

test.each([
  ['challenges', { kind: 'reverse-hangman', words: [{ word: 'clock' }] }],
  ['invitations', { kind: 'ghost', days: 3 }],
])('a guest who has only sent %s can take them along when signing in', async (what, body) => {
  const [owner, sender] = [await account(url, what), await guest(url, 'Gus')];
  await sender.post(`/${what}`, body).expect(201);
  const page = await open(`${url}/sign-in`, { as: sender });
  await submit(page, 'Sign in', what);
  await page.press('Add to my account');
  await eventually(async () => expect((await owner.get(`/${what}`)).body.items).toHaveLength(1));
});

test('an account whose only way in was a former provider is told so', async () => {
  const page = await open(`${url}/rules`, { as: await account(url, 'Olga') });
  const waysIn = { password: false, provider: null, recoveryCodes: null };
  page.intercept(/^GET .*\/accounts\/me$/, () => Response.json({ waysIn, mustSignInAgain: true }));
  await page.goto(`${url}/account`);
  await page.sees('This site no longer has the provider that you signed in with.');
});

test('a changed password ends the other session, whose owner is told and can sign in', async () => {
  const here = await open(`${url}/account`, { as: await account(url, 'Cat') });
  const there = await open(`${url}/sign-in?next=/`);
  await submit(there, 'Sign in', 'Cat');
  await there.press('Play live');
  await there.findByRole('img', { name: 'connected' });

  await here.fill('Current password', 'not the one');
  await here.fill('New password', 'battery staple');
  await here.press('Change password');
  await here.sees('That is not your password.');
  await here.fill('Current password', password);
  await here.press('Change password');
  await here.sees('Your password is changed');

  await there.seesHeading('You have been signed out');
  await there.follow('Sign in');
  await submit(there, 'Sign in', 'Cat', 'battery staple');
  await there.findByRole('button', { name: 'Leave the room' });
  await here.follow('My games');
  await here.sees('No game is waiting for you.');
});

test('a deleted account is gone for good', async () => {
  const page = await open(`${url}/account`, { as: await account(url, 'Dan') });
  const { href } = await page.findByRole('link', { name: 'My profile' });
  await page.press('Delete my account');
  await page.sees('Your games stay on record, anonymous.');
  await page.fill('Password', 'not the one');
  await page.press('Delete for good');
  await page.sees('That is not your password.');
  await page.fill('Password', password);
  await page.press('Delete for good');
  await page.sees('Your account has been deleted.');

  await page.follow('Sign in');
  await submit(page, 'Sign in', 'Dan');
  await page.sees('The name or the password is wrong.');
  await page.goto(href);
  await page.seesHeading('No such player');
});

test('leaving a ranked match is asked about, and a deletion reaches an idle device', async () => {
  const eve = await account(url, 'Eve');
  for (const one of [eve, await account(url, 'Fay')])
    await one.post('/queue', { kind: 'reverse-hangman' });
  await eventually(async () => expect((await eve.get('/queue')).body.status).toBe('matched'));
  const here = await open(`${url}/account`, { as: eve });
  const there = await open(`${url}/account`, { as: eve });
  await there.sees(`You are signed in as ${named('Eve')}.`);

  await here.press('Sign out');
  await here.sees('You are in a rated game.');
  await here.press('Cancel');
  await here.press('Delete my account');
  await here.findByRole('link', { name: 'Back to the game' });
  await here.fill('Password', password);
  await here.press('Delete for good');
  await here.sees('Your account has been deleted.');
  await there.seesHeading('You have been signed out');
});

test('a token that the server refuses is replaced by a new guest', async () => {
  const page = await open(url, { as: { token: 'stale', id: 'gone', name: 'Gone' } });
  await page.press('Play the computer');
  await page.sees('Round 1 of 4');
  expect(page.session().token).not.toBe('stale');
});
