import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { account, named, password, serveHere } from '../../frontend/src/testing/set-up';
import { expectFailedRequests, screens, visitAs } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { field, gameOf, link, region } from './testing/online';
import { announces, button, press, sees, wordField } from './testing/player';

const { url } = await serveHere();

const note = (page) => page.getByRole('complementary', { name: 'Notice', exact: true });
const row = (within, name) => within.getByRole('listitem', { name, exact: true });
const friendRow = (page, name) => row(region(page, 'Your friends'), name);

test('a friend is found, accepts, and is invited to a game while on another page', async () => {
  const [annsAccount, bobsAccount] = [await account(url, 'Ann'), await account(url, 'Bob')];
  const ann = await visitAs(annsAccount, '/friends');
  const bob = await visitAs(bobsAccount, '/friends', screens.phone);

  await field(ann, 'Find a player by name').pressSequentially('bO');
  await button(ann, 'Add friend').dblclick();
  await announces(ann, `You have asked ${named('Bob')}.`);

  await press(button(row(region(bob, 'Want to be your friend'), 'Ann'), 'Accept'));
  await friendRow(bob, 'Ann').getByText('Online').waitFor();
  await friendRow(ann, 'Bob').waitFor();
  await expectAccessible(ann);

  await bob.goto(`${url}/leaderboard`);
  await press(link(friendRow(ann, 'Bob'), 'Invite'));
  await press(ann.getByRole('radio', { name: 'Live', exact: true }));
  await press(button(ann, 'Send the invitation'));
  await note(bob)
    .getByText(`${named('Ann')} invites you`)
    .waitFor();
  await press(button(note(bob), 'Accept'));
  await wordField(ann).waitFor();
  await sees(bob, `${named('Ann')} is choosing a word.`);
  expect(gameOf(bob)).toEqual(gameOf(ann));
});

test('one friend is blocked and one deletes their account, and the third stays', async () => {
  const [cat, ...others] = await Promise.all(
    ['Cat', 'Dan', 'Eve', 'Fay'].map((name) => account(url, name)),
  );
  for (const other of others) {
    await other.send('put', `/friends/${cat.id}`).expect(200);
    await cat.send('put', `/friends/${other.id}`).expect(200);
  }
  const [dan, eve] = others;
  const page = await visitAs(cat, '/friends', screens.phone);

  await press(button(page, `More about ${named('Dan')}`));
  await press(button(page, 'Block'));
  await row(region(page, 'Blocked'), 'Dan').waitFor();
  await expectAccessible(page);
  await dan.post('/invitations', { kind: 'reverse-hangman', to: cat.id }).expect(403);

  await press(link(friendRow(page, 'Eve'), 'Invite'));
  await eve.send('delete', '/accounts/me', { password }).expect(204);
  expectFailedRequests(/404/);
  await press(button(page, 'Send the invitation'));
  await sees(page, 'They may have deleted their account.');

  await eventually(async () => expect((await cat.get('/friends')).body.items).toHaveLength(1));
  await page.goBack();
  await friendRow(page, 'Fay').waitFor();
  expect(await region(page, 'Your friends').getByRole('listitem').count()).toBe(1);
});
