import { lobby, named, serveHere, visitor } from '../../frontend/src/testing/set-up';
import { watch } from '../testing/sockets';
import { expectFailedRequests, overPlainHttp, screens, visit, visitAs } from './testing/browser';
import { expectAccessible } from './testing/checks';
import {
  codeOf,
  duel,
  field,
  gameOf,
  host,
  inLobby,
  knock,
  link,
  region,
  sessionOf,
} from './testing/online';
import { button, openPage, press, sees } from './testing/player';

const server = await serveHere();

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

test('the link is copied over plain HTTP, which has no clipboard API', async () => {
  const page = await host(overPlainHttp(server.url), 'Ann');
  expect(await page.evaluate(() => 'clipboard' in navigator)).toBe(false);
  await press(button(page, 'Copy link'));
  await sees(page, 'Copied!');

  await field(page, 'Room password').focus();
  await page.keyboard.press('ControlOrMeta+V');
  expect(await field(page, 'Room password').inputValue()).toBe(page.url());
});

test('axe finds nothing in the way back to a room, or in the notice of a removal', async () => {
  const { players, code, path } = await lobby(server.url, ['Ann', 'Bob']);
  const [ann, { id }] = players;
  // A host who is not connected would lose the role.
  await watch(ann, { room: code });
  const bob = await visitAs(players[1], path, screens.phone);
  await inLobby(bob);
  await openPage(bob, 'Rules');
  await link(bob, /^Back to room/).waitFor();
  await expectAccessible(bob);

  await press(link(bob, /^Back to room/));
  await inLobby(bob);
  expect((await ann.send('delete', `${path}/players/${id}`)).ok).toBe(true);
  await sees(bob, 'The host has removed you from this room.');
  await expectAccessible(bob);
});

test("on a phone a new room's teams and its link are in sight above the bar that begins, and settings scroll behind it", async () => {
  const ann = await visit(server.url, screens.phone);
  await press(button(ann, 'Play live'));
  await inLobby(ann);
  const bar = await button(ann, 'Begin').boundingBox();
  for (const part of [region(ann, 'Team 1'), button(ann, 'Copy link')]) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThan(bar.y);
  }
  expect(bar.y + bar.height).toBeLessThanOrEqual(screens.phone.viewport.height);

  const setting = ann.getByRole('radio', { name: 'Rock, paper, scissors' });
  const onTop = await setting.evaluate((radio) => {
    radio.scrollIntoView();
    scrollBy(0, radio.getBoundingClientRect().bottom - innerHeight + 10);
    const { x, y, width, height } = radio.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2).closest('button')?.textContent;
  });
  expect(onTop).toBe('Begin');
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
