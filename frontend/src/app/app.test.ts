import { answers, open } from '../testing/page';
import { serveHere } from '../testing/set-up';

const { url } = await serveHere();

test.each([
  ['/rules', 'Rules'],
  ['/ghost/rules', 'The rules of Ghost'],
  ['/hashi', 'Hashi'],
  ['/hashi/print', 'Hashi on paper'],
  ['/my-games', 'My games'],
  ['/my-record', 'My record'],
  ['/statistics', 'Statistics'],
  ['/rooms', 'Find room'],
  ['/rooms/CCCCCC', 'No such room'],
  ['/invite', 'Invite somebody'],
  ['/invitations', 'Invitations'],
  ['/ranked', 'Ranked'],
  ['/leaderboard', 'Leaderboard'],
  ['/players/nobody', 'No such player'],
  ['/account', 'Account'],
  ['/settings', 'Settings'],
  ['/sign-in', 'Sign in'],
  ['/sign-up', 'Sign up'],
  ['/no/such/page', 'Nothing on this board'],
  ['/games/no-such-game', 'Nothing on this board'],
])('%s opens as "%s"', async (path, title) => {
  const page = await open(url + path);
  await page.seesTitle(title);
  await page.seesHeading(title);
});

test('the statistics say when they cannot be had, and come back by themselves', async () => {
  const page = await open(url);
  const mend = page.intercept(/\/stats\//, answers.badGateway);
  await page.follow('Statistics');
  await page.sees('The server is not answering.');
  mend();
  await page.sees('No word has been chosen 3 times yet.');
  await page.until(() => expect(page.getAllByText(/Nothing to count yet/)).toHaveLength(5));
  expect(page.queryByRole('alert')).toBeNull();
});

test('texts that cannot be fetched never leave the page blank', async () => {
  const page = await open(`${url}/settings`, { language: 'de' });
  await page.seesHeading('Einstellungen');

  page.intercept(/\/de-.*\.json$/, answers.badGateway);
  await page.reload();
  await page.seesHeading('Settings');
  await page.press('Deutsch', 'radio');
  await page.sees('The server is not answering.');
  expect(page.getByRole('radio', { name: 'English' }).checked).toBe(true);

  page.intercept(/\/en-.*\.json$/, answers.badGateway);
  await page.reload();
  await page.sees('Reverse Hangman ließ sich nicht laden.');
  expect(page.complaints.splice(0)).toEqual([expect.stringMatching('could not be fetched')]);
});
