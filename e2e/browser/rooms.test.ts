import { limits } from '@reverse-hangman/shared/limits';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { guest, visitor } from '../testing/players';
import { startServer } from '../testing/processes';
import { expectFailedRequests, overPlainHttp, screens, visit } from './testing/browser';
import { expectAccessible } from './testing/checks';
import {
  codeOf,
  duel,
  field,
  host,
  inLobby,
  join,
  joinByApi,
  knock,
  link,
  named,
  region,
  signUp,
  submitCredentials,
  seesTitle,
  sessionOf,
  setHidden,
  gameOf,
} from './testing/online';
import {
  button,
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

test('the public list follows a room from its opening to its close, password and all', async () => {
  expectFailedRequests(/status of 403/);
  const bob = await visit(`${server.url}/rooms`, screens.phone);
  await sees(bob, 'No room is open just now.');
  const ann = await visit(`${server.url}/rooms`);
  await press(ann.getByRole('radio', { name: '6', exact: true }));
  await field(ann, 'Room password').fill('sesame');
  await press(button(ann, 'Create the room'));
  await field(ann, 'Your name').fill('Ann');
  await press(button(ann, 'Save'));

  const card = link(bob, new RegExp(`^${named('Ann')}'s room.* 6 rounds .*Password 1/8`));
  await card.waitFor();
  await expectAccessible(bob);
  await press(card);
  await field(bob, 'Room password').fill('barley');
  await knock(bob, 'Bob');
  await sees(bob, "That is not this room's password.");
  await expectAccessible(bob);
  await field(bob, 'Room password').fill('sesame');
  await press(button(bob, 'Join the room'));
  await region(ann, 'Team 2').getByText('Bob').waitFor();
  await inLobby(bob);
  await expectAccessible(ann);
  await expectAccessible(bob);

  await press(button(ann, 'Unlock'));
  await region(bob, 'Settings').getByText('None').waitFor();
  await press(button(bob, 'Leave the room'));
  await press(link(bob, 'Find room'));
  await link(bob, /Waiting for players 1\/8/).waitFor();
  await press(button(ann, 'Leave the room'));
  await sees(bob, 'No room is open just now.');
});

test('when the host closes the tab, another takes over and can play the computer', async () => {
  const ann = await host(server.url, 'Ann');
  const bob = await join(ann.url(), 'Bob');
  await press(button(bob, 'Just watch'));
  await region(ann, 'Watching').getByText('Bob').waitFor();
  await press(button(bob, 'Join team 1'));
  await region(ann, 'Team 1').getByText('Bob').waitFor();
  await ann.close();

  await region(bob, 'Team 1').getByRole('img', { name: 'not connected' }).waitFor();
  expect(await button(bob, 'Begin').isDisabled()).toBe(true);
  await press(button(bob, 'Add the computer'));
  await press(bob.getByRole('radio', { name: 'Hard' }));
  await bob.getByRole('radio', { name: 'Hard', checked: true }).waitFor();
  await press(button(bob, 'Begin'));
  await submitWord(bob, 'clock');
  await button(bob, /, (crossed out|in the word)$/)
    .first()
    .waitFor();
});

test('a name is one of a kind and shown as text, and a removed player stays out', async () => {
  expectFailedRequests(/status of 400/);
  const markup = '<img src=x><b>{{x}}</b>';
  const ann = await host(server.url, 'Ann');
  const bob = await visit(ann.url());
  await knock(bob, 'asshole');
  await sees(bob, 'Please choose another name.');
  await knock(bob, 'ann');
  await sees(bob, 'Somebody here has that name.');
  await knock(bob, markup);
  expect(await region(ann, 'Team 2').locator('bdi').textContent()).toBe(markup);

  const menu = button(ann, `Move or remove ${named(markup)}`);
  await press(menu);
  await press(button(ann, 'Move to team 1'));
  await region(bob, 'Team 1').getByText(markup).waitFor();
  await press(menu);
  await seesHeading(ann, named(markup));
  expect(await ann.locator('img').count()).toBe(0);
  await press(button(ann, 'Remove from the room'));
  await sees(bob, 'The host has removed you from this room.');
  await bob.reload();
  await sees(bob, 'The host has removed you from this room.');
  await expectAccessible(bob);
});

test('full teams leave room to watch; a full room, a closed one and a short code say what is wrong', async () => {
  expectFailedRequests(/status of 40[49]/);
  const owner = await guest(server.url, 'Ann');
  const { code } = (await owner.post('/rooms', { kind: 'reverse-hangman' })).body;
  for (const name of 'BCDEFGH') await joinByApi(server.url, code, name);
  const page = await visit(`${server.url}/rooms/${code}`);
  await knock(page, 'Ida');
  await region(page, 'Watching').getByText('Ida').waitFor();
  await press(button(page, 'Leave the room'));
  await link(page, 'Find room').waitFor();
  for (let size = 8; size < limits.playersInRoom; size++)
    await joinByApi(server.url, code, `Pupil ${size}`);
  await page.goto(`${server.url}/rooms/${code}`);
  await seesHeading(page, 'This room is full');

  await press(link(page, 'Find another room'));
  await field(page, 'Room code').fill('ccc');
  await page.keyboard.press('Enter');
  await sees(page, 'A room code has 6 letters and digits.');
  await field(page, 'Room code').fill('aaa aaa');
  await page.keyboard.press('Enter');
  await seesHeading(page, 'No such room');
});

test('a player is asked for their name once, and led back to a game that holds them', async () => {
  expectFailedRequests(/status of 409/);
  const ann = await host(server.url, 'Ann');
  await joinByApi(server.url, codeOf(ann), 'Bob');
  await press(button(ann, 'Begin'));
  await wordField(ann).waitFor();
  const owner = await guest(server.url, 'Cat');
  const { code } = (await owner.post('/rooms', { kind: 'reverse-hangman' })).body;

  await ann.goto(`${server.url}/rooms/${code}`);
  await sees(ann, 'You are still in another online game.');
  await press(link(ann, 'Go to that game').and(ann.locator('[href*="/games/"]')));
  await press(button(ann, 'Resign'));
  await press(button(ann, 'Yes, resign'));
  await sees(ann, 'You resigned.');
  await ann.goto(`${server.url}/rooms/${code}`);
  await region(ann, 'Team 2').getByText('Ann').waitFor();
});

test('the link is copied over plain HTTP, which has no clipboard API', async () => {
  const page = await host(overPlainHttp(server.url), 'Ann');
  expect(await page.evaluate(() => 'clipboard' in navigator)).toBe(false);
  await press(button(page, 'Copy link'));
  await sees(page, 'Copied!');

  await field(page, 'Room password').focus();
  await page.keyboard.press('ControlOrMeta+V');
  expect(await field(page, 'Room password').inputValue()).toBe(page.url());
});

test('who reads another page stays in the room, and is fetched when the game begins', async () => {
  const ann = await host(server.url, 'Ann');
  const code = codeOf(ann);
  const bob = await join(ann.url(), 'Bob', screens.phone);
  await openPage(bob, 'Rules');
  await link(bob, /^Back to room/).waitFor();
  await expectAccessible(bob);
  await eventually(async () => {
    const { body } = await visitor(server.url).get(`/rooms/${code}`);
    expect(body.players).toMatchObject([{ connected: true }, { connected: true }]);
  });

  await setHidden(bob, true);
  await joinByApi(server.url, code, 'Cat  Lee');
  await seesTitle(bob, `● ${named('Cat Lee')} is here! Rules`);
  await press(button(ann, 'Begin'));
  await seesTitle(bob, '● The game is on! Round 1 of 4');
  await setHidden(bob, false);
  await seesTitle(bob, 'Round 1 of 4');
  await openPage(bob, 'Rules');
  await link(bob, 'Return to your game').waitFor();
});

test('signing in from a lobby leads back to it, and takes one seat', async () => {
  await signUp(server.url, 'Roberta');
  const ann = await host(server.url, 'Ann');
  const bob = await join(ann.url(), 'Bob');
  await openPage(bob, 'Sign in');
  await submitCredentials(bob, 'Sign in', 'Roberta');
  await inLobby(bob);
  await region(ann, 'Team 2').getByText('Roberta').waitFor();
  expect(await ann.getByText('Bob', { exact: true }).count()).toBe(0);
});

test('on a phone, settings scroll behind the bar that begins the game', async () => {
  const ann = await host(server.url, 'Ann', screens.phone);
  const setting = ann.getByRole('radio', { name: 'Rock, paper, scissors' });
  const onTop = await setting.evaluate((radio) => {
    radio.scrollIntoView();
    scrollBy(0, radio.getBoundingClientRect().bottom - innerHeight + 10);
    const { x, y, width, height } = radio.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2).closest('button')?.textContent;
  });
  expect(onTop).toBe('Begin');
});

test('a wordmaster whose time ran out is warned', async () => {
  const ann = await host(server.url, 'Ann', screens.phone);
  const begin = await button(ann, 'Begin').boundingBox();
  expect(begin.y + begin.height).toBeLessThanOrEqual(screens.phone.viewport.height);
  await joinByApi(server.url, codeOf(ann), 'Bob');
  const annByApi = visitor(server.url, (await sessionOf(ann)).token);
  await annByApi
    .send('patch', `/rooms/${codeOf(ann)}`, { settings: { moveSeconds: 2 } })
    .expect(200);
  await press(button(ann, 'Begin'));
  await sees(ann, 'Your time ran out. Twice in a row loses the match.');
});

test('nobody waits in vain for a rematch with a player who has gone', async () => {
  const { ann, bob } = await duel(server.url);
  await visitor(server.url, (await sessionOf(bob)).token).play(gameOf(bob), { type: 'resign' });
  await sees(ann, 'A rematch swaps the sides.');
  await bob.close();
  await sees(ann, `${named('Bob')} is away.`);
  await press(button(ann, 'Leave the room'));
  await link(ann, 'Find room').waitFor();
});

test('a rematch names a team-mate who went home, and seats somebody who came late', async () => {
  const ann = await host(server.url, 'Ann', screens.phone);
  const roomUrl = ann.url();
  const [bob, cat] = [await join(roomUrl, 'Bob'), await join(roomUrl, 'Cat')];
  await press(button(ann, 'Begin'));
  await wordField(ann).waitFor();
  const dan = await visit(roomUrl, screens.phone);
  await knock(dan, 'Dan');
  await sees(dan, 'Round 1 of 4');
  await visitor(server.url, (await sessionOf(bob)).token).play(gameOf(bob), { type: 'resign' });
  await sees(dan, 'You play in the next game if a seat is free.');

  await cat.goto(server.url);
  await sees(
    ann,
    `${named('Cat')} is away. The next game begins without them. ${named('Dan')} will join in.`,
  );
  await press(button(ann, 'Rematch'));
  await press(button(bob, 'Rematch'));
  await sees(ann, `This game began without ${named('Cat')}.`);
  await button(dan, 'Resign').waitFor();
});

test('a room is opened once though the answer is lost, and its host hands the role on', async () => {
  expectFailedRequests(/net::ERR_FAILED/);
  const ann = await visit(`${server.url}/rooms`);
  let lost;
  const loseAnswer = async (route) => {
    if (lost || route.request().method() !== 'POST') return route.continue();
    lost = await (await route.fetch()).json();
    await route.abort();
  };
  await ann.route('**/api/v1/rooms', loseAnswer);
  await press(button(ann, 'Create the room'));
  await ann.getByRole('alert').waitFor();
  await button(ann, 'Create the room').dblclick();
  await inLobby(ann);
  expect(codeOf(ann)).toBe(lost.code);

  const bob = await join(ann.url(), 'Bob', screens.phone);
  await press(button(ann, `Move or remove ${named('Bob')}`));
  await press(button(ann, 'Make host'));
  await button(bob, 'Begin').waitFor();
});

test("on a phone a new room's teams and its link are in sight, above the bar that begins", async () => {
  const ann = await visit(server.url, screens.phone);
  await press(button(ann, 'Play a friend'));
  await inLobby(ann);
  const bar = await button(ann, 'Begin').boundingBox();
  for (const part of [region(ann, 'Team 1'), button(ann, 'Copy link')]) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThan(bar.y);
  }
});

test('the host looks through the games at no cost, and changes to one that needs other words', async () => {
  const { ann, bob } = await duel(server.url);
  const annByApi = visitor(server.url, (await sessionOf(ann)).token);
  await annByApi.play(gameOf(ann), { type: 'resign' });
  await sees(bob, 'A rematch swaps the sides.');
  await press(ann.locator('a[href*="/rooms/"]').first());
  await inLobby(ann);
  const path = `/rooms/${codeOf(ann)}`;
  const { body: list } = await annByApi
    .post('/dictionaries?language=en')
    .type('text')
    .send('cat\ndog');
  await annByApi
    .send('patch', path, { kind: 'hangman', settings: { dictionary: list.id, lives: 8 } })
    .expect(200);
  await bob.getByText('A rematch swaps the sides.').waitFor({ state: 'detached' });
  expect(await button(bob, 'Rematch').count()).toBe(0);

  const before = (await annByApi.get(path)).body;
  await ann.getByRole('radio', { name: 'Hangman', exact: true, checked: true }).focus();
  for (let step = 0; step < 2; step++) await ann.keyboard.press('ArrowRight');
  await button(ann, 'Change to Hashi').waitFor();
  await ann.keyboard.press('ArrowLeft');
  await sees(ann, 'English words will be used instead.');
  await expectAccessible(ann);
  expect((await annByApi.get(path)).body).toEqual(before);

  await press(button(ann, 'Change to Ghost'));
  await region(ann, 'Seat 2').getByText('Bob').waitFor();
  await ann.getByRole('radio', { name: 'Ghost' }).and(ann.locator(':focus')).waitFor();
  expect((await annByApi.get(path)).body).toMatchObject({
    kind: 'ghost',
    settings: { dictionary: 'en' },
  });
});
