import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { command } from '../testing/backups';
import { guest } from '../testing/players';
import { scratchFolder, startServer } from '../testing/processes';
import { account } from '../testing/sockets';
import { expectFailedRequests, screens, visit, visitAs } from './testing/browser';
import { expectAccessible } from './testing/checks';
import {
  codeOf,
  field,
  inLobby,
  knock,
  link,
  region,
  sessionOf,
  submitCredentials,
} from './testing/online';
import { button, press, sees, seesHeading } from './testing/player';

const DATA_DIR = scratchFolder();

/** A page asks for its content while it is still learning the site's mode. */
const refusals = /status of 40[13]/;

test('an invite-only site, from its first start to a second player and a guest', async () => {
  expectFailedRequests(refusals);
  const server = await startServer({
    DATA_DIR,
    SIGN_UP: 'invite',
    GUESTS: 'invited',
    PUBLIC_DATA: 'off',
  });
  const { url } = server;
  await eventually(() => expect(server.stderr).toMatch('reverse-hangman invite'));

  const head = await visit(`${url}/sign-up`);
  await sees(head, 'You need an invitation to sign up here.');
  const { stdout: firstLink } = await command({ DATA_DIR, PORT: new URL(url).port }, 'invite');
  await head.goto(firstLink.trim());
  await submitCredentials(head, 'Sign up', 'Head');
  await seesHeading(head, 'Account');
  await command({ DATA_DIR }, 'accounts', 'promote', 'Head');

  await head.goto(`${url}/admin/sign-up`);
  await field(head, 'Note').fill('<b>Ben</b>');
  await button(head, 'Make the link').dblclick();
  const invitation = await field(head, 'Link').inputValue();
  await region(head, 'Invitations').getByText('<b>Ben</b>').waitFor();
  expect(await region(head, 'Invitations').getByRole('listitem').count()).toBe(2);
  await expectAccessible(head);

  const ben = await visit(invitation, screens.phone);
  await submitCredentials(ben, 'Sign up', 'Ben');
  await seesHeading(ben, 'Account');
  await ben.goto(url);
  await press(button(ben, 'Play live'));
  await inLobby(ben);

  const cleo = await visit(invitation, screens.phone);
  await sees(cleo, 'This invitation has been used up.');
  await cleo.goto(url);
  await sees(cleo, 'Were you given a code?');
  await expectAccessible(cleo);
  await cleo.getByRole('textbox').fill(codeOf(ben));
  await cleo.keyboard.press('Enter');
  await knock(cleo, 'Cleo');
  await inLobby(cleo);
  await sees(ben, 'Cleo');

  await cleo.goto(`${url}/statistics`);
  await sees(cleo, 'This site shows that only to players who are signed in.');
  await press(cleo.getByRole('main').getByRole('link', { name: 'Sign in' }));
  await submitCredentials(cleo, 'Sign in', 'Head');
  await seesHeading(cleo, 'Statistics');
  await sees(cleo, 'Nothing to count yet.');
});

test('where guests are turned off, one from before signs in and keeps their game', async () => {
  expectFailedRequests(refusals);
  const env = { DATA_DIR: scratchFolder() };
  const before = await startServer(env);
  const ada = await guest(before.url);
  const game = await ada.start();
  await before.kill();
  const { url } = await startServer({ ...env, GUESTS: 'off' });
  await account(url, 'Ada');

  const page = await visitAs({ ...ada, url }, '/');
  await sees(page, 'The games you played here as a guest are kept.');
  await page.reload();
  await sees(page, 'The games you played here as a guest are kept.');
  await press(page.getByRole('main').getByRole('link', { name: 'Sign in' }));
  await submitCredentials(page, 'Sign in', 'Ada');
  await press(button(page, 'Add to my account'));
  await link(page, 'Puzzles').waitFor();
  Object.assign(ada, { url, token: (await sessionOf(page)).token });
  await eventually(async () =>
    expect((await ada.get('/games')).body.items).toMatchObject([{ id: game.id }]),
  );
});
