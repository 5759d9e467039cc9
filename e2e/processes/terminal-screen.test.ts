import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { guest } from '../testing/players';
import { serveHere } from '../testing/server';
import { root } from '../testing/processes';
import { dataWith, playInTerminal } from '../testing/terminal';

let server;

beforeAll(async () => {
  server = await serveHere({ DATA_DIR: dataWith({ clock: ['clock'], ghost: ['ghost'] }) });
});

const play = (game, options, env) =>
  playInTerminal([game, '--server', server.url].filter(Boolean), { options, env });

test('Reverse Hangman against the computer, through a bank and a sealed word', async () => {
  const you = play('reverse-hangman', { dictionary: 'clock', rounds: 2, level: 'expert' });
  await you.answer('Pick a secret word', 'clack');
  await you.answer('That word is not in the dictionary.', 'clock');
  await you.answer('Any key skips ahead.', '');
  await you.sees('Fair play: this is the word that was sealed.');
  await you.answer('Press Enter to go on.', '');

  await you.answer('Pick a letter that is not in the word.', 'o');
  await you.sees(/_ _ O _ _[^]*Lives: 2 of 3[^]*\(O\)/);
  you.type(...'abdefghijmnpqrstuv');
  await you.answer(/1 Bank: 1 point +2 Continue: 2 points/, '1');
  await you.sees(/Sweep\. You score 1 point\.[^]*Computer wins!/);
  expect(await you.quit('0\r0\r')).toBe(0);
});

test('an article and a long clue fit the screen, and the word ends as it was written', async () => {
  const ann = await guest(server.url, 'Ann');
  const { id } = (await ann.post('/dictionaries?language=en', 'clock')).body;
  const clue = 'A clock hangs on the wall and tells everybody how late it is. '
    .repeat(4)
    .slice(0, 240);
  const put = [{ text: 'the Clock (n.)', clue, replaces: 'clock' }];
  await ann.send('patch', `/dictionaries/${id}/entries`, { put }).expect(200);
  const blanks = /the +_ _ _ _ _[^]*Clue: A ___ hangs/;

  const alone = play('hangman', { dictionary: id });
  await alone.answer(blanks, ...'clok');
  await alone.sees(/the Clock \(n\.\) – A clock hangs/);
  await alone.quit();

  const two = play('', { dictionary: id, rounds: 2 });
  await two.answer('Quit', '1', '2');
  await two.answer('Player 1, pick a secret word', 'clock');
  await two.answer(blanks, ...'abdefghijmnpqrstuvw');
  await two.answer(/1 Bank/, '1');
  await two.sees(/the Clock \(n\.\)[^]*A clock hangs/);
  await two.quit();
});

test('on one device, the word and the hands of a tiebreak are typed unseen', async () => {
  const you = play('', { rounds: 2 });
  await you.answer('Quit', '1', '2');
  await you.answer('Player 1, pick a secret word', 'clock', ...'cl', ...'abdefghijmnpqrst', 'o');
  await you.sees('Tiebreak! Player 1, choose');
  you.press('2');
  await you.answer('> •', '');
  await you.sees('Player 2, choose');
  expect(you.output).not.toContain('clock');
  you.type('3');
  await you.sees(/Sweep\. Player 2 scores 1 point\.[^]*Player 1: Paper vs Player 2: Scissors/);

  you.press('plan');
  await you.sees('> ••••');
  expect(await you.quit()).toBe(130);
  expect(you.output).not.toContain('plan');
});

test('Hangman in German, with a long Czech phrase, the nine boxes and no colour', async () => {
  const phrase = 'příliš žluťoučký kůň úpěl ďábelské ódy a nejneobhospodařovávat';
  const options = { dictionary: 'cs', powerUps: true, lives: 12 };
  const you = play('', options, { LANG: 'de_AT.UTF-8', NO_COLOR: '1' });
  await you.answer('Beenden', '2', '2', phrase, ...'qwx');
  await you.sees(/\*[^]*Leben: 9 von 12[^]*Daneben: Q W X[^]*Ž/);

  // The super blank goes first, since the guess that ends the game opens no box.
  const letters = [...new Set(phrase.replaceAll(' ', ''))];
  const cells = you
    .screen()
    .match(/[_*](?= |$)/gm)
    .slice(-phrase.replaceAll(' ', '').length);
  const special = phrase.replaceAll(' ', '')[cells.indexOf('*')];
  you.type(special);
  await you.answer('eine der neun Kisten', '5');
  await you.answer(/╔═+╗[^]*Kiste 5[^]*Weiter mit Enter/, '');
  await you.answer('wähl einen Buchstaben', ...letters);
  await you.sees(new RegExp(`Das Wort: ${phrase}[^]*Noch mal spielen`));

  expect(await you.quit()).toBe(130);
  // eslint-disable-next-line no-control-regex
  expect(you.output).not.toMatch(/\x1b\[[1-9][\d;]*m/);
});

test('the villain types his lines, shows his thinking, and can be hurried to the end', async () => {
  const you = play('villain', { dictionary: 'clock', villainLevel: 'expert', thinking: true });
  await you.answer('Give Professor Smugworthy a word', 'clock');
  await you.sees(/< \S[^]*He has his blanks/);
  const opening = you.screens().find((screen) => screen.includes('He has his blanks'));
  expect(opening).toMatch(/< .{0,10} {40,}│/);

  const hurry = setInterval(() => you.press(' '), 50);
  await you
    .sees(/1 word fitted: +[CLOK] 100%[^]*He found your word\.\n.*Play again/)
    .finally(() => clearInterval(hurry));
  expect(you.screen()).toContain('C L O C K');
  expect(you.output).toContain('\x1b[35m');
  expect(await you.quit('\x15\x04')).toBe(0);
});

test('Ctrl-C in the middle of the typewriter leaves the terminal clean', async () => {
  const you = play('villain');
  await you.answer('a word to guess', 'clock');
  await you.sees('Any key skips ahead.');
  expect(await you.quit()).toBe(130);
});

test('Ghost shows where a round was lost, and is played again', async () => {
  const you = play('ghost', { dictionary: 'ghost', starter: 'computer', colourBlind: true });
  await you.answer('Computer adds G.', 'x');
  await you.sees(
    /no listed word starts with gx\. Still[^]*ghost[^]*with X after g\..*H would have won/,
  );
  await you.answer('Computer wins!', '1', 'h', 's');
  await you.sees(/Computer finished a word\. The word: ghost\.[^]*You win!/);
  expect(await you.quit()).toBe(130);
});

test('eight play Ghost on one keyboard, through a rare word', async () => {
  const you = play('', { ghostPlayers: 8, ghostRounds: 3 });
  await you.answer('Ghost', '4', '2');
  await you.answer('Player 1, pick the first letter', ...'chal');
  await you.answer('Player 5, add a letter', 'k');
  await you.sees(/Player 1 +no losses +Player 5 +1 loss[^]*Player 8[^]*The word: chalk/);
  expect(await you.quit()).toBe(130);
});

test.each(['de', 'es', 'fr', 'nl', 'pl'])(
  'each menu and each page of the manual fits, in %s',
  async (language) => {
    const { terminal } = JSON.parse(
      readFileSync(join(root, `dist/texts/${language}.json`), 'utf8'),
    );
    const [{ quit, manual }, { back }] = [terminal.home, terminal.menu];
    const czech = new Intl.DisplayNames(language, { type: 'language' }).of('cs');
    const you = play('', { language });
    for (const game of '12345') {
      await you.answer(quit, game);
      await you.answer(back, '0');
    }
    await you.answer(quit, '9', '3');
    await you.answer(czech, '0', '0', '10');
    for (const topic of '1234567') {
      await you.answer(back, topic);
      await you.sees(`${manual} · `);
      const sheets = Number(/^ 1\/(\d)$/m.exec(you.screen())?.[1] ?? 1);
      you.type(...Array(sheets).fill(''));
    }
    await you.sees(back);
    expect(you.output).not.toContain('{{');
    expect(await you.quit('0\r0\r')).toBe(0);
  },
);
