import { answers, open } from '../../../testing/page';
import { lobby, named, onlineMatch, serveHere } from '../../../testing/set-up';

const { url } = await serveHere();

const partyOf = (names, party = {}, options = {}) =>
  lobby(url, names, { settings: {}, party: { source: 'dictionary', ...party }, ...options });

async function phonesOf({ players, path }) {
  const pages = [];
  for (const player of players) {
    pages.push(await open(url + path, { as: player }));
    await pages.at(-1).sees('You are in!');
  }
  return pages;
}

test('a presenter opens a party, runs it from the big screen, and removes a player', async () => {
  const screen = await open(`${url}/party`);
  await screen.fill('Your name', 'Ann');
  await screen.press('Hangman', 'radio');
  await screen.press('Animals', 'radio');
  await screen.press('15', 'radio');
  await screen.press('Open the party');
  await screen.sees('Waiting for the first player');
  expect(screen.queryByRole('banner')).toBeNull();

  const markup = '<img src=x>{{x}}';
  const phones = [];
  for (const name of ['Bob', 'Cy', markup]) {
    const phone = await open(screen.url().replace('/screen', ''));
    await phone.fill('Your name', name);
    await phone.press('Join the room');
    await screen.seesIn('list', 'Players', name);
    phones.push(phone);
  }
  await phones[0].sees(`Waiting for ${named('Ann')} to begin.`);
  await screen.press('Begin');
  await phones[0].sees(/Word 1 of 15.*Animals/);

  await screen.press('Manage players');
  await screen.press(`Move or remove ${named(markup)}`);
  await screen.press('Remove from the room');
  await phones[2].sees('The host has removed you');
  await screen.press('Close');
  await screen.until(() => expect(screen.text()).not.toContain(markup));

  await screen.press('Show the word');
  await screen.sees('Nobody made it');
  await phones[0].seesHeading('No points this time');

  screen.intercept(/^POST .*\/next$/, answers.badGateway, { once: true });
  await screen.press('Next word');
  await screen.findByRole('alert');
  await screen.press('Next word');
  await phones[1].sees('Word 2 of 15');

  await screen.press('End early');
  await screen.press('End the party');
  await phones[1].seesHeading('Nobody scored this time');
  await screen.press('Play again');
  await phones[1].sees('Word 1 of 15');
});

test('the players give the words in turn, and a refusal says why', async () => {
  const [ann, bob] = await phonesOf(await partyOf(['Ann', 'Bob'], { source: 'players' }));
  await ann.press('Begin');
  await bob.seesHeading(`${named('Ann')} is choosing a word`);
  await ann.submitWord('zoo');
  await ann.sees('Too few different letters');
  await ann.fill('Clue', 'It has hands.');
  await ann.submitWord('clock');
  await ann.seesHeading('They are guessing your word');
  await bob.sees('It has hands.');
  await bob.guess('clo');
  await bob.seesHeading('No points this time');
  await bob.sees('The word was clock.');

  await ann.press('Next word');
  await bob.seesHeading('Your turn to give a word');
  await ann.press('Draw a word');
  for (const page of [ann, bob]) await page.findByLabelText('Type with your own keyboard');
});

test("a wordmaster's word is judged by the dictionary, though the party has an own list", async () => {
  const party = await partyOf(['Ann', 'Bob'], { source: 'players' });
  const [host] = party.players;
  const list = await host.post('/dictionaries?language=en', 'tiger\nrabbit').expect(201);
  await host.send('patch', party.path, { settings: { dictionary: list.body.id } }).expect(200);
  const [ann] = await phonesOf(party);
  await ann.press('Begin');
  await ann.fill('Secret word', 'clock');
  await ann.sees("That's a word. Lock it in!");
});

test('a room becomes a party and a room again, and only a party has a big screen', async () => {
  const { players, path } = await lobby(url, ['Ann', 'Bob'], { kind: 'ghost', settings: {} });
  const screen = await open(`${url}${path}/screen`);
  await screen.seesHeading('This room is no party');
  const ann = await open(url + path, { as: players[0] });
  await ann.press('Make it a party');
  await screen.seesHeading('2 players are in');
  expect(screen.queryByRole('button', { name: 'Begin' })).toBeNull();
  await ann.press('Make it an ordinary room');
  await ann.findByRole('region', { name: 'Team 2' });
});

test('a full party says so, in German too', async () => {
  const { path } = await partyOf(['Ann']);
  const page = await open(url + path, { language: 'de' });
  page.intercept(/^POST .*\/players$/, answers.problem(409, 'room-full'));
  await page.fill('Dein Name', 'Bob');
  await page.press('Raum betreten');
  await page.seesHeading('Diese Party ist voll');
});

test("a room shows the evening's score, and its host shuffles the teams", async () => {
  const { players, game, code } = await onlineMatch(url, ['Ann', 'Bob', 'Cy']);
  await players[1].play(game, { type: 'resign' });
  const pages = [];
  for (const player of players) pages.push(await open(`${url}/rooms/${code}`, { as: player }));
  const [ann] = pages;
  await ann.seesIn('region', "The evening's score", /Ann 1 win in 1 game.*Bob 0 wins in 1 game/);
  await ann.until(() => expect(ann.getAllByRole('img', { name: 'connected' })).toHaveLength(3));
  await ann.press('Draw the teams by lot');
  await ann.until(() => expect(ann.requests.at(-1).line).toMatch(/^POST .*\/shuffle$/));
});
