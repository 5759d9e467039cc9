import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { answers, open } from '../../testing/page';
import {
  account,
  clock,
  guesses,
  guest,
  localMatch,
  named,
  recorded,
  serveHere,
  word,
} from '../../testing/set-up';

const { url } = await serveHere();

async function sent(options = {}) {
  const ann = await guest(url, 'Ann');
  const body = { kind: 'reverse-hangman', words: [{ word: 'clock' }], ...options };
  const { code } = (await ann.post('/challenges', body).expect(201)).body;
  return { ann, code, link: `${url}/c/${code}` };
}

async function played(code, name, moves = guesses(clock.hanged)) {
  const player = await guest(url, name);
  const board = (await player.post(`/challenges/${code}/games`).expect(201)).body;
  return { player, board: await player.play(board, moves) };
}

const madeBy = async (page) => {
  await page.findByLabelText('Link to send');
  const headers = { authorization: `Bearer ${page.session().token}` };
  return (await (await fetch(`${url}/api/v1/challenges`, { headers })).json()).items;
};

describe('sending', () => {
  test('a word that will not do says why, and loses nothing that was typed', async () => {
    const page = await open(`${url}/send`);
    await page.press('Get the link');
    await page.sees('Type a word first.');
    await page.fill('Clue (optional)', '<b>Tick</b>');
    for (const [typed, why] of [
      ['aa', 'Too few different letters'],
      ['cl0ck', 'Only letters of the English alphabet'],
      ['qzxvw', 'That word is not in the dictionary.'],
    ]) {
      await page.fill('Secret word', typed);
      await page.press('Get the link');
      await page.sees(why);
    }
    await page.fill('Secret word', 'clock');
    await page.sees('4 different letters3 lives19 letters to the goal');
    await page.fill('Your name (optional)', 'Admin');
    await page.press('Get the link');
    await page.sees('Please choose another name.');
    await page.fill('Your name (optional)', 'Ann');
    await page.press('Get the link');
    await page.sees(`Your clue: ${named('<b>Tick</b>')}`);
    expect(await madeBy(page)).toMatchObject([{ maker: { name: 'Ann' } }]);
  });

  test('a lost answer and a double tap make one challenge', async () => {
    const page = await open(`${url}/send`);
    await page.fill('Secret word', 'clock');
    page.intercept(/^POST .*\/challenges$/, answers.lost, { once: true });
    await page.press('Get the link');
    await page.sees('The server is not answering.');
    await page.user.dblClick(page.getByRole('button', { name: 'Get the link' }));
    expect(await madeBy(page)).toHaveLength(1);
  });

  test("a finished round's word is offered, and stays out of the address", async () => {
    const { player, path } = await localMatch(url, [word('clock'), ...guesses(clock.hanged)]);
    const page = await open(url + path, { as: player });
    await page.follow('Challenge a friend with this word');
    expect((await page.findByLabelText('Clue (optional)')).value).toBe('');
    expect(page.getByLabelText('Secret word').value).toBe('clock');
    expect(page.url()).toBe(`${url}/send`);
  });

  test('a finished Hashi board is sent with one click, and its clock waits for the friend', async () => {
    const ann = await guest(url, 'Ann');
    const game = await ann.start({ kind: 'hashi', opponent: 'none', settings: {} });
    await ann.play(game, { type: 'resign' });
    const page = await open(`${url}/games/${game.id}`, { as: ann });
    await page.press('Challenge a friend with this board');

    const bob = await open((await page.findByLabelText('Link to send')).value);
    await bob.sees('the clock runs from the moment you see the board');
    await bob.press('Start');
    await bob.findByRole('timer');
    expect(bob.queryByRole('button', { name: /hint/i })).toBeNull();
    const board = await ann.game(bob.url().split('/').at(-1));
    expect(board.view.islands).toEqual(game.view.islands);
  });

  test('the sender sees results come in, and closes, reopens and deletes', async () => {
    const { ann, code, link } = await sent();
    const page = await open(link, { as: ann });
    await page.sees('Nobody yet.');
    await played(code, '<i>Bob</i>');
    await page.seesIn('region', 'Who has played', /<i>Bob<\/i> Out of lives Replay 0 points/);

    await page.press('Close it');
    await page.press('Yes, close it');
    await page.sees('Closed: nobody can play it now.');
    const late = await open(link);
    await late.seesHeading('This challenge has closed');
    await page.press('Reopen it');
    await late.sees(`A word from ${named('Ann')}`);

    await page.press('Delete it');
    await page.press('Yes, delete it');
    await page.sees('Words that you send or play');
    await late.goto(link);
    await late.seesHeading('No such challenge');
  });
});

describe('a link', () => {
  test("or its code in home's box leads to the board", async () => {
    const { code, link } = await sent();
    const page = await open(url);
    for (const typed of [code.toLowerCase().replace(/..../g, '$&-'), `Play this! ${link}`]) {
      await page.fill('Got a code?', typed);
      await page.press('Join by code');
      await page.sees('Pick a letter that is not in the word.');
      await page.follow('Reverse Hangman');
    }
  });

  test('that is opened again shows how it went, and the review names the sender', async () => {
    const { code, link } = await sent();
    const { player, board } = await played(code, 'Bob');
    await recorded(player, board);
    const page = await open(link, { as: player });
    await page.sees('You have had your try');
    await page.seesIn('region', 'How everybody did', /Computer/);
    await page.follow("Coach's review");
    await page.sees(`The word that ${named('Ann')} chose`);
    expect(page.text()).not.toMatch(/Computer/);
    await page.follow('Watch the replay');
    await page.sees('Press play');
    await page.sees(`A word from ${named('Ann')}`);
  });

  test('leads to a board that my games lists, as begun and, once it has closed, as finished', async () => {
    const { ann, code } = await sent();
    const { player, board } = await played(code, 'Bob', guesses('c'));
    const page = await open(`${url}/my-games`, { as: player });
    await page.seesIn('region', 'Still on the board', /2 lives left.*Reverse Hangman, a challenge/);

    await recorded(player, await player.play(board, guesses('lo')));
    await ann.send('patch', `/challenges/${code}`, { status: 'closed' }).expect(200);
    await eventually(async () =>
      expect((await player.get(`/history?player=${player.id}`)).body.items).toHaveLength(1),
    );
    await page.reload();
    await page.follow(/^0 points.*a challenge/);
    await page.sees(`A word from ${named('Ann')}`);
  });

  test('turns away guests where accounts are wanted, and players who were removed', async () => {
    const { ann, code, link } = await sent({ entry: 'accounts' });
    const stranger = await open(link);
    await stranger.seesHeading('For accounts only');
    expect(stranger.getAllByRole('link', { name: 'Sign up' })[0].href).toContain(code);

    const bob = await account(url, 'Bob');
    await bob.post(`/challenges/${code}/games`).expect(201);
    await ann.send('delete', `/challenges/${code}/players/${bob.id}`).expect(204);
    await (await open(link, { as: bob })).seesHeading('You are out of this challenge');
  });

  test('tells of a server that is away, and of a table that has filled up', async () => {
    const { link } = await sent();
    const page = await open(url);
    const mend = page.intercept(/^POST .*\/games$/, answers.badGateway);
    await page.goto(link);
    await page.sees('The server is not answering.');
    mend();
    page.intercept(/^POST .*\/games$/, answers.problem(409, 'room-full'));
    await page.press('Try again');
    await page.seesHeading('This challenge is full');
  });

  test("to somebody else's board shows nothing of it", async () => {
    const { code } = await sent();
    const { player, board } = await played(code, 'Bob');
    await recorded(player, board);
    for (const below of ['', '/replay', '/review']) {
      const page = await open(`${url}/games/${board.id}${below}`);
      await page.seesHeading("Somebody else's try");
    }
  });
});

test('a pupil gives a name, stops, goes on later, and practises the missed word', async () => {
  const words = [
    { word: 'cat', clue: 'It purrs' },
    { word: 'dog', clue: 'It barks' },
    { word: 'hen', clue: 'It clucks' },
  ];
  const { ann, code, link } = await sent({ kind: 'hangman', title: 'Pets', words });
  const page = await open(link);
  await page.press('Start');
  await page.sees('Type a name first.');
  await page.fill('Your name', 'Pia');
  await page.press('Start');
  await page.sees(/Word 1 of 3.*It purrs/);
  await page.guess('cat');
  await page.press('Next word');
  await page.sees(/Word 2 of 3.*It barks/);
  await page.press('Resign');
  await page.press('Yes, resign');
  await page.follow('Stop for now');
  await page.sees('2 of 3 played');
  expect(page.text()).not.toMatch(/\bhen\b|clucks/);

  await page.goto(url);
  await page.follow('Go on: word 3 of 3');
  await page.press('Go on with word 3');
  await page.sees('It clucks');
  await page.guess('hen');
  await page.follow('See how you did');
  await page.sees('You got 2 of 3');
  await page.seesIn('region', 'Your results', 'dog It barks Given up');
  const { items } = (await ann.get(`/challenges/${code}/results`)).body;
  expect(items).toMatchObject([{ player: { name: 'Pia' }, played: 3 }]);

  await page.press('Practise the missed words');
  await page.sees('It barks');
  await page.guess('dog');
  await page.follow('See how you did');
  await page.sees('You got 1 of 1');
  await page.goto(`${url}/challenges`);
  await page.sees(/Practice.*Pets/);
});

test('the list tells sent words apart by their clue or length, and shows none of them', async () => {
  const { ann, code } = await sent({ words: [{ word: 'clock', clue: 'It ticks' }] });
  await ann.post('/challenges', { kind: 'hangman', words: [{ word: 'planet' }] }).expect(201);
  const page = await open(`${url}/challenges`, { as: ann });
  await page.sees(/Your word, 6 letters.*It ticks.*5 letters/);
  expect((await ann.get('/challenges')).text).not.toMatch(/clock|planet/);

  const { player } = await played(code, 'Bob');
  expect((await player.get('/challenges')).body.items).toMatchObject([{ clue: null }]);
});

test('a word is sent back in the game and the language in which it came', async () => {
  const { code, link } = await sent({
    kind: 'hangman',
    words: [{ word: 'haus' }],
    settings: { dictionary: 'de' },
  });
  const { player } = await played(code, 'Bob', guesses('haus'));
  const page = await open(link, { as: player });
  await page.follow('Send one back');
  await page.sees('Game: Hangman');
  await page.fill('Secret word', 'Fenster');
  await page.press('Get the link');
  await page.findByLabelText('Link to send');
  const { items } = (await player.get('/challenges')).body;
  const { body: reply } = await player.get(`/challenges/${items[0].code}`);
  expect(reply).toMatchObject({ kind: 'hangman', language: 'de', you: { role: 'maker' } });
});
