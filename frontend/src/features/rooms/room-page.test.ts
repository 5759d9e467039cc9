import { limits } from '@reverse-hangman/shared/limits';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { open } from '../../testing/page';
import { joinByApi, lobby, named, onlineMatch, serveHere } from '../../testing/set-up';

const { url } = await serveHere();

const inLobby = (page) => page.findByRole('button', { name: 'Leave the room' });

async function knock(page, name) {
  await page.fill('Your name', name);
  await page.press('Join the room');
}

/** The pages of the first players. The host's comes first, since an absent host is replaced. */
async function pagesIn({ players, path }, count) {
  const pages = [];
  for (const player of players.slice(0, count)) {
    const page = await open(url + path, { as: player });
    await page.findAllByRole('img', { name: 'connected' });
    pages.push(page);
  }
  return pages;
}

test('a room is opened once though the answer is lost, and its host hands the role on', async () => {
  const ann = await open(`${url}/rooms`);
  let lost;
  async function loseAnswer(send) {
    lost = await (await send()).json();
    throw new TypeError('Failed to fetch');
  }
  ann.intercept(/^POST .*\/rooms$/, loseAnswer, { once: true });
  await ann.press('Create the room');
  await ann.findByRole('alert');
  await ann.user.dblClick(ann.getByRole('button', { name: 'Create the room' }));
  await inLobby(ann);
  expect(ann.url()).toBe(`${url}/rooms/${lost.code}`);

  const bob = await open(ann.url());
  await knock(bob, 'Bob');
  await ann.press(`Move or remove ${named('Bob')}`);
  await ann.press('Make host');
  await bob.findByRole('button', { name: 'Begin' });
});

test('a name is one of a kind and shown as text, and a removed player stays out', async () => {
  const markup = '<img src=x><b>{{x}}</b>';
  const [ann] = await pagesIn(await lobby(url, ['Ann']), 1);
  const bob = await open(ann.url());
  await knock(bob, 'asshole');
  await bob.sees('Please choose another name.');
  await knock(bob, 'ann');
  await bob.sees('Somebody here has that name.');
  await knock(bob, markup);
  await ann.seesIn('region', 'Team 2', markup);

  await ann.press(`Move or remove ${named(markup)}`);
  await ann.press('Move to team 1');
  await bob.seesIn('region', 'Team 1', markup);
  await ann.seesIn('region', 'Team 1', markup);
  await ann.press(`Move or remove ${named(markup)}`);
  await ann.seesHeading(named(markup));
  expect(ann.document.querySelector('img')).toBeNull();
  await ann.press('Remove from the room');
  await bob.sees('The host has removed you from this room.');
  await bob.reload();
  await bob.sees('The host has removed you from this room.');
});

test('full teams leave room to watch; a full room, a closed one and a short code say what is wrong', async () => {
  const { code, path } = await lobby(url, [...'ABCDEFGH']);
  const page = await open(url + path);
  await knock(page, 'Ida');
  await page.seesIn('region', 'Watching', 'Ida');
  await page.press('Leave the room');
  await page.findByRole('link', { name: 'Find room' });
  for (let size = 8; size < limits.playersInRoom; size++)
    await joinByApi(url, code, `Pupil ${size}`);
  await page.goto(url + path);
  await page.seesHeading('This room is full');

  await page.follow('Find another room');
  await page.fill('Got a code?', 'ccc');
  await page.user.keyboard('{Enter}');
  await page.sees(
    'A code has 6 letters and digits for a room, 10 for a tournament, or 12 for a challenge. A Hashi board has a number of 9 or 11 digits.',
  );
  await page.fill('Got a code?', 'aaa aaa');
  await page.user.keyboard('{Enter}');
  await page.seesHeading('No such room');
});

test('a player is asked for their name once, and led back to a game that holds them', async () => {
  const first = await lobby(url, ['Bob']);
  const second = await lobby(url, ['Cat']);
  const ann = await open(url + first.path);
  await knock(ann, 'Ann');
  await inLobby(ann);
  await first.players[0].post(`${first.path}/start`).expect(200);
  await ann.sees('Round 1 of 2');
  const [game] = ann.url().split('?');

  await ann.goto(url + second.path);
  await ann.sees('You are still in another online game.');
  await ann.until(() => expect(ann.getByRole('link', { name: 'Go to that game' }).href).toBe(game));
  await ann.follow('Go to that game');
  await ann.press('Resign');
  await ann.press('Yes, resign');
  await ann.sees('You resigned.');
  await ann.goto(url + second.path);
  await ann.seesIn('region', 'Team 2', 'Ann');
});

test('when the host closes the tab, another takes over and can play the computer', async () => {
  const [ann, bob] = await pagesIn(await lobby(url, ['Ann', 'Bob']), 2);
  await bob.press('Just watch');
  await ann.seesIn('region', 'Watching', 'Bob');
  await bob.press('Join team 1');
  await ann.seesIn('region', 'Team 1', 'Bob');
  ann.close();

  await bob.findByRole('img', { name: 'not connected' });
  expect((await bob.findByRole('button', { name: 'Begin' })).disabled).toBe(true);
  await bob.press('Add the computer');
  await bob.press('Hard', 'radio');
  await bob.findByRole('radio', { name: 'Hard', checked: true });
  await bob.press('Begin');
  await bob.submitWord('clock');
  await bob.findAllByRole('button', { name: /, (crossed out|in the word)$/ });
});

test('who reads another page stays in the room, and is fetched when the game begins', async () => {
  const room = await lobby(url, ['Ann', 'Bob']);
  const [ann, bob] = await pagesIn(room, 2);
  function setHidden(value) {
    Object.defineProperty(bob.document, 'hidden', { value, configurable: true });
    bob.document.dispatchEvent(new bob.window.Event('visibilitychange'));
  }
  await bob.follow('Rules');
  await bob.findByRole('link', { name: /^Back to room/ });
  await eventually(async () => {
    const { body } = await room.players[0].get(room.path);
    expect(body.players).toMatchObject([{ connected: true }, { connected: true }]);
  });

  setHidden(true);
  await joinByApi(url, room.code, 'Cat  Lee');
  await bob.seesTitle(`● ${named('Cat Lee')} is here! Rules`);
  await ann.press('Begin');
  await bob.seesTitle('● The game is on! Round 1 of 2');
  setHidden(false);
  await bob.seesTitle('Round 1 of 2');
  await bob.follow('Rules');
  await bob.findByRole('link', { name: 'Return to your game' });
});

test('a wordmaster whose time ran out is warned', async () => {
  const [ann] = await pagesIn(
    await lobby(url, ['Ann', 'Bob'], { settings: { moveSeconds: 2 } }),
    1,
  );
  await ann.press('Begin');
  await ann.sees('Your time ran out. Twice in a row loses the match.');
});

test('nobody waits in vain for a rematch with a player who has gone', async () => {
  const match = await onlineMatch(url, ['Ann', 'Bob']);
  const [ann, bob] = await pagesIn(match, 2);
  await match.players[1].play(match.game, { type: 'resign' });
  await ann.sees('A rematch swaps the sides.');
  bob.close();
  await ann.sees(`${named('Bob')} is away.`);
  await ann.press('Leave the room');
  await ann.findByRole('link', { name: 'Find room' });
});

test('a rematch names a team-mate who went home, and seats somebody who came late', async () => {
  const match = await onlineMatch(url, ['Ann', 'Bob', 'Cat']);
  const [ann, bob, cat] = await pagesIn(match, 3);
  const dan = await open(`${url}/rooms/${match.code}`);
  await knock(dan, 'Dan');
  await dan.sees('Round 1 of 2');
  await match.players[1].play(match.game, { type: 'resign' });
  await dan.sees('You play in the next game if a seat is free.');

  await cat.goto(url);
  await ann.sees(
    `${named('Cat')} is away. The next game begins without them. ${named('Dan')} will join in.`,
  );
  await Promise.all([ann.press('Rematch'), bob.press('Rematch')]);
  await ann.sees(`This game began without ${named('Cat')}.`);
  await dan.findByRole('button', { name: 'Resign' });
});
