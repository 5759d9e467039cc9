import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { visitor } from '../testing/players';
import { serveHere } from '../testing/server';
import { account } from '../testing/sockets';
import { homeWith, playInTerminal, playPiped, savedFolderIn } from '../testing/terminal';

const password = 'long enough';
let url;
beforeAll(async () => ({ url } = await serveHere()));

function keptAccounts(home) {
  const folder = join(savedFolderIn(home), 'accounts');
  return readdirSync(folder).map((name) => {
    const text = readFileSync(join(folder, name), 'utf8');
    return { ...JSON.parse(text), text, mode: statSync(join(folder, name)).mode & 0o777 };
  });
}

async function outputOf(args, home, ...lines) {
  const you = playPiped(args, { home });
  expect(await you.finish(...lines)).toBe(0);
  return you.output;
}

test('a password signs in unseen, for this server alone, until signing out ends the session', async () => {
  await account(url, 'Ada');
  const home = homeWith({ name: 'Visitor' });
  const you = playInTerminal(['--server', url], { home });
  await you.answer(/Visitor[^]*11 +Sign in/, '11', '1');
  await you.answer('name of your account', 'Ada');
  await you.answer('Type your password', 'not my secret');
  await you.answer('The name or the password is wrong.', password);
  await you.sees(/Ada[^]*11 +Sign out/);
  expect(await you.quit('0\r')).toBe(0);
  expect(you.output).not.toMatch(/not my|long en/);

  const [kept] = keptAccounts(home);
  expect(kept).toMatchObject({ mode: 0o600, player: { name: 'Ada' } });
  expect(kept.text).not.toContain(password);
  const other = await serveHere();
  expect(await outputOf(['--server', other.url], home)).toMatch(/Visitor[^]*Sign in/);

  await visitor(url, kept.token).get('/me').expect(200);
  expect(await outputOf(['--server', url], home, '11', '1', '3')).toMatch(
    /signed in as Ada[^]*You have signed out[^]*Visitor/,
  );
  expect(keptAccounts(home)).toEqual([]);
  await visitor(url, kept.token).get('/me').expect(401);
});

test('a pasted token signs in if it may play, is kept, and outlasts signing out', async () => {
  const ben = await account(url, 'Ben');
  const tokenTo = async (scope) => (await ben.post('/tokens', { name: scope, scope })).body.token;
  const [read, play] = [await tokenTo('read'), await tokenTo('play')];
  const home = homeWith();

  const output = await outputOf(['--server', url, '--sign-in'], home, '2', 'ä b', read, play);
  expect(output).toMatch(/does not take that token[^]*can only read[^]*Ben[^]*Sign out/);
  expect(output).not.toContain(play.slice(0, 20));
  expect(await outputOf(['--server', url], home, '11', '1')).toMatch(
    /signed in as Ben[^]*Your token works until you end it/,
  );
  await visitor(url, play).get('/me').expect(200);
});

test('a session that has ended is named, in the middle of a game and at the next start', async () => {
  const cy = await account(url, 'Cyd');
  const home = homeWith();
  const you = playPiped(['hangman', '--server', url, '--sign-in'], { home });
  you.type('1', 'Cyd', password);
  await you.sees('Pick a letter');
  const change = { currentPassword: password, password: 'a new password' };
  await cy.send('put', '/accounts/me/password', change).expect(200);
  you.type('e');
  await you.sees('The session of Cyd has ended.');
  expect(await you.finish('0')).toBe(0);

  const script = playPiped(['--server', url], { home });
  expect(await script.finish('1', 'e', 'a')).toBe(1);
  expect(script.output).toMatch(/The session of Cyd has ended.*--sign-in/);

  expect(
    await outputOf(['--server', url, '--sign-in'], home, '1', 'Cyd', change.password, '7'),
  ).toMatch(/Sign out[^]*Hangman alone/);
});

test('a site that is closed to guests asks for an account, or for the code that lets one in', async () => {
  const [off, invited] = [
    await serveHere({ GUESTS: 'off' }),
    await serveHere({ GUESTS: 'invited', PUBLIC_DATA: 'off' }),
  ];
  await account(off.url, 'Dee');
  const dee = playInTerminal(['--server', off.url]);
  await dee.sees('This site is for players with an account.');
  expect(dee.screen()).not.toMatch(/guest|code/);
  dee.type('1', 'Dee', password);
  await dee.sees(/Dee[^]*Sign out/);
  expect(await dee.quit()).toBe(130);

  const teacher = await account(invited.url, 'Teacher');
  const { body } = await teacher
    .post('/challenges', { kind: 'hangman', words: [{ word: 'clock' }] })
    .expect(201);
  const pupil = playInTerminal(['--server', invited.url], { options: { name: 'Pupil' } });
  await pupil.answer('a guest needs the link or the code', '3', 'CCCCCC');
  await pupil.answer('lets no guest in', '3', `${invited.url}/c/${body.code}`);
  await pupil.answer('A word from Teacher', '1', '!clock', '1');
  await pupil.sees(/1\. +Pupil \(you\)/);
  expect(await pupil.quit()).toBe(130);
});
