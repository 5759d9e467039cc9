import { guest, guesses } from '../testing/players';
import { serveHere } from '../testing/server';
import { account } from '../testing/sockets';
import { homeWith, playInTerminal, playPiped, savedGuest } from '../testing/terminal';

let url, ann;
beforeAll(async () => {
  ({ url } = await serveHere());
  ann = await guest(url, 'Ann');
});

const challenge = async (terms) =>
  (await ann.post('/challenges', { kind: 'hangman', ...terms }).expect(201)).body.code;

describe('a challenge', () => {
  test('is played word after word with its clues, can be stopped, and ends with its table', async () => {
    const words = [{ word: 'clock', clue: 'It has two hands.' }, { word: 'ox' }];
    const code = await challenge({ words });
    const cy = await guest(url, 'Cy');
    await cy.play((await cy.post(`/challenges/${code}/games`)).body, guesses('zclok'));

    const you = playInTerminal(['--server', url]);
    await you.answer('Quit', '6', '1', `${url}/c/${code.toLowerCase()}?from=chat`);
    await you.answer('2 words from Ann', '1');
    await you.answer('What should the others call you?', 'Bob');
    await you.answer(/Word 1 of 2[^]*Clue: It has two hands\./, ...'clok');
    await you.answer(/You found the word![^]*1 Next word +0 Stop for now/, '0');
    await you.answer('Go on with word 2', '0', '0', '7');
    await you.answer(/2 words from Ann +1 of 2 played/, '1', '1');
    await you.answer('Word 2 of 2', ...'ox');
    await you.answer('1 See the table', '1');
    await you.sees(/You got 2 of 2: 12 points[^]*1\. +Bob \(you\) +12 points[^]*2\. +Cy +5 points/);
    expect(you.screen()).not.toContain('Go on');
    expect(await you.quit()).toBe(130);
  });

  test('keeps your row in sight at the foot of a long table', async () => {
    const code = await challenge({ words: [{ word: 'ox' }] });
    for (let nth = 0; nth < 22; nth++) {
      const other = await guest(url, `Player ${nth}`);
      await other.play((await other.post(`/challenges/${code}/games`)).body, guesses('ox'));
      await other.get(`/challenges/${code}`).expect(200);
    }
    const you = playInTerminal(['--server', url, '--code', code], { options: { name: 'Bob' } });
    await you.answer('A word from Ann', '1', '/', '3');
    await you.answer('only this one try', '1', '1');
    await you.sees(/Given up[^]*1\. +Player[^]*23\. +Bob \(you\) +0 points/);
    expect(await you.quit()).toBe(130);
  });

  test('for accounts has you sign in, and then goes on', async () => {
    await account(url, 'Dee');
    const code = await challenge({ kind: 'reverse-hangman', count: 1, entry: 'accounts' });
    const you = playPiped(['--server', url, '--code', code]);
    expect(await you.finish('1', 'Dee', 'long enough', '1')).toBe(0);
    expect(you.output).toMatch(/For accounts only[^]*1 +Start[^]*A word from Ann[^]*Lives/);
  });

  test('says why it cannot be played', async () => {
    const closed = await challenge({ count: 1 });
    await ann.send('patch', `/challenges/${closed}`, { status: 'closed' }).expect(200);
    const unknown = 'C'.repeat(12);
    const you = playPiped(['--server', url]);
    you.type('6', '1', 'abc', unknown, '1', `https://words.invalid/c/${unknown}`, '1', closed);
    await you.finish();
    expect(you.output).toMatch(
      /or 12 for a challenge[^]*No such challenge[^]*--server\shttps:\/\/words\.invalid[^]*has closed/,
    );
  });

  test('brings no control character with its title or clue', async () => {
    const words = [{ word: 'clock', clue: 'Clue\u202e\u2066!' }];
    const code = await challenge({ title: 'Title\u202e!', words });
    const you = playPiped(['--server', url, '--code', code], { options: { name: 'Bob' } });
    await you.finish('1');
    expect(you.output).toMatch(/Title![^]*Clue!/);
    expect(you.output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  });
});

describe('the daily', () => {
  test('word is in the language of your words, has one try, and starts a streak', async () => {
    const home = homeWith({ dictionary: 'de' });
    const you = playInTerminal(['--server', url], { home });
    await you.answer('Quit', '8');
    await you.answer('One word in German', '1');
    await you.answer('Lives', '/', '2');
    await you.answer('Finish your try', '0');

    const player = savedGuest(home, url);
    const [game] = (await player.get('/games')).body.items;
    expect(game).toMatchObject({ daily: expect.any(String), settings: { dictionary: 'de' } });
    await you.answer('Quit', '7');
    await you.sees(/1 +Daily .* of /);
    let latest = game;
    for (const move of guesses('enirstadhulcgmobwfkz'))
      if (latest.status === 'playing') latest = await player.play(game, move);
    expect(latest.status).toBe('over');

    you.type('1');
    await you.sees(/The word: [^]*Streak: 1 day/);
    expect(you.screen()).not.toMatch(/Play again|Computer/);
    you.type('1');
    await you.answer(/1 player has finished it[^]*█ 1[^]*Next word in/, '0', '8');
    await you.sees(/Done: see your result · Streak: 1 day/);
    expect(await you.quit()).toBe(130);
  });

  test('board offers no hint, and a try that is given up starts no streak', async () => {
    const you = playInTerminal(['--server', url]);
    await you.answer('Quit', '8', '2');
    await you.sees(/Daily [^]*u Enter: undo/);
    expect(you.screen()).not.toMatch(/hint|pause/);
    you.type('/', '3');
    await you.answer('count for your streak', '1');
    await you.sees('No streak yet');
    expect(await you.quit()).toBe(130);
  });
});
