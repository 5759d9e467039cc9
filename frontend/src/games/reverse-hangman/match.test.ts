import { answers, disabled, open } from '../../testing/page';
import {
  clock,
  guesses,
  guest,
  localMatch,
  named,
  onlineMatch,
  recorded,
  serveHere,
  word,
} from '../../testing/set-up';

const { url } = await serveHere();

const chosen = [word('clock')];

async function openMatch(moves, settings) {
  const { player, game, path } = await localMatch(url, moves, settings);
  return Object.assign(await open(url + path, { as: player }), { player, game });
}

const announces = (page, text) => page.seesIn('status', undefined, text);

describe('on one device', () => {
  test('a start whose answer is lost, and which is tried again, makes one game', async () => {
    const ann = await guest(url, 'Ann');
    const page = await open(url, { as: ann });
    page.intercept(/^POST .*\/games$/, answers.lost, { once: true });
    await page.press(/on this device$/);
    await page.findByRole('alert');
    await page.press(/on this device$/);
    await page.findByLabelText('Secret word');

    const { items } = (await ann.get('/games')).body;
    expect(items.map(({ id }) => `${url}/games/${id}`)).toEqual([page.url()]);
  });

  test('a refused word is told why, and the round does not start', async () => {
    const page = await openMatch();
    for (const [secret, reason] of [
      ['noon', 'Too few different letters'],
      ['background', 'Too many different letters'],
      ['cl0ck', 'Only letters'],
      ['qzxvj', 'not in the dictionary'],
    ]) {
      await page.submitWord(secret);
      await page.sees(reason);
      expect(page.getByLabelText('Secret word').getAttribute('aria-invalid')).toBe('true');
    }
    await page.submitWord('clock');
    await page.guess('z');
    await page.seesKey('z');
  });

  test('a screen reader hears what each guess did', async () => {
    const page = await openMatch(chosen);
    const status = () => page.getByRole('status').textContent;
    await page.guess('z');
    await page.seesKey('z');
    expect(status()).toBe('Z is safe. 18 to go');
    await page.guess('c');
    await page.seesKey('c', 'in the word');
    expect(status()).toBe(
      'C is in the word. The word: C, blank, blank, C, blank. Lives: 2 of 3. 17 to go',
    );
    await page.guess('lo');
    await page.seesHeading('Hanged');
    expect(status()).toBe('O is in the word. Hanged. The word: clock');
  });

  test('Turkish tells I from İ, in the word, on the keys and in the blanks', async () => {
    const page = await openMatch([], { dictionary: 'tr' });
    const blanks = () => {
      const { children } = page.getByRole('img', { name: /^The word:/ });
      return Array.from(children, (cell) => cell.textContent || '_').join('');
    };
    await page.submitWord('IŞIKLAR');
    await page.guess('Ii');
    await page.seesKey('İ');
    expect(blanks()).toBe('I_I____');
    await page.guess('klaş');
    await page.seesIn('term', undefined, 'ışıklar');

    await page.press('Next round');
    await page.submitWord('İnsan');
    await page.guess('i');
    await page.seesKey('İ', 'in the word');
    expect(blanks()).toBe('İ____');
  });

  test('odds and evens as the tiebreak, and a sweep that fails', async () => {
    const moves = [...chosen, ...guesses(clock.tiebreak)];
    const page = await openMatch(moves, { rounds: 2, tiebreaker: 'odds-and-evens' });
    await page.sees('Player 2 wins if the total is odd.');
    for (const player of ['Player 1', 'Player 2']) {
      await page.sees(`${player}, choose`);
      await page.press('Two');
    }
    await announces(page, 'Player 1: Two. Player 2: Two. Hanged.');
    await page.seesHeading('Hanged');
    await page.sees('this is the word that was sealed');
    await page.press('Next round');

    await page.player.play(page.game, chosen, guesses(clock.goalHurt));
    await page.reload();
    await page.press(/^Continue/);
    await page.guess('k');
    await page.seesHeading('Failed Clean Sweep');
    await page.sees('this is the word that was sealed');
    await page.press('See the result');
    await page.sees("It's a draw!");
  });

  test("a reload keeps the round, and then the round's end", async () => {
    const page = await openMatch(chosen);
    await page.guess('o');
    await page.seesKey('o', 'in the word');
    await page.reload();
    await page.seesKey('o', 'in the word');
    await page.guess('cl');
    await page.seesHeading('Hanged');

    await page.reload();
    await page.sees('this is the word that was sealed');
    await page.press('Next round');
    await page.reload();
    await page.sees('Player 2, pick a secret word');
    await page.seesTitle('Round 2 of 4');
  });

  test('back leads home, and home leads back to the game', async () => {
    const page = await open(url);
    await page.press(/on this device$/);
    await page.submitWord('clock');
    await page.guess('z');
    await page.seesKey('z');
    const game = page.url();
    page.window.history.back();
    await page.follow('Return to your game');
    await page.seesKey('z');
    expect(page.url()).toBe(game);
  });

  test('resigning asks first, and a spectator can only watch', async () => {
    const page = await openMatch(chosen);
    const spectator = await open(page.url());
    await spectator.sees('Player 2 is crossing out letters.');
    await page.guess('o');
    await spectator.findByRole('img', { name: 'The word: blank, blank, O, blank, blank' });
    expect(spectator.getByRole('button', { name: 'A' }).matches(disabled)).toBe(true);
    expect(spectator.queryByRole('button', { name: 'Resign' })).toBeNull();

    for (const name of ['Resign', 'Keep playing', 'Resign', 'Player 2 resigns'])
      await page.press(name);
    for (const viewer of [page, spectator]) await viewer.sees('Player 2 resigned. Player 1 wins!');
  });

  test('somebody with the link follows the game live', async () => {
    const { player, game, path } = await localMatch(url);
    const spectator = await open(url + path);
    await spectator.sees('1 watching');
    spectator.requests.length = 0;
    await player.play(game, chosen, guesses('z'));
    await spectator.seesKey('z');
    expect(spectator.requests.filter(({ line }) => !line.endsWith('/site'))).toEqual([]);
  });

  test('a finished game opens from history once the live one has expired', async () => {
    const page = await openMatch(chosen);
    await page.press('Resign');
    await page.press('Player 1 resigns');
    await page.sees('Player 2 wins!');
    await recorded(page.player, page.game);

    page.intercept(/^GET .*\/games\/[^/]+$/, answers.problem(404, 'not-found'));
    await page.reload();
    await page.sees('Player 1 resigned. Player 2 wins!');
    expect(page.getByRole('term').textContent).toBe('clock');
  });
});

describe('online', () => {
  const pagesOf = ({ players, path }) => Promise.all(players.map((as) => open(url + path, { as })));

  async function spectatorOf({ code }) {
    const page = await open(`${url}/rooms/${code}`);
    await page.fill('Your name', 'Eve');
    await page.press('Join the room');
    await page.sees('1 watching');
    return page;
  }

  test('two against two: a team alone sees its secret and its suggestions', async () => {
    const match = await onlineMatch(url, ['Ann', 'Bob', 'Cat', 'Dan']);
    const [ann, bob, cat, dan] = await pagesOf(match);
    const key = (page, name) => page.findByRole('button', { name });
    const eve = await spectatorOf(match);
    await eve.sees('Team 1 is choosing a word.');
    await ann.sees('1 watching');
    await cat.submitWord('clock');
    await ann.findByRole('img', { name: /Your secret: clock/ });

    await bob.press('Suggest', 'switch');
    await bob.guess('a');
    await key(dan, `A, suggested by ${named('Bob')}`);
    await dan.press('Suggest', 'switch');
    await dan.guess('azx');
    await key(bob, `X, suggested by ${named('Dan')}`);
    await key(dan, `A, suggested by ${named('Bob')} and ${named('Dan')}`);
    await key(dan, /^X, suggested/);
    await dan.guess('x');
    await key(bob, 'X');

    await dan.press('Suggest', 'switch');
    await dan.guess('al');
    for (const page of [ann, eve, bob]) await page.seesKey('l', 'in the word');
    for (const outsider of [ann, eve])
      expect(outsider.queryByRole('button', { name: /suggested/ })).toBeNull();
    expect(bob.getByRole('button', { name: /suggested/ }).getAttribute('aria-label')).toMatch(/^Z/);
    await bob.press('Suggest', 'switch');
    await bob.guess('o');
    await ann.seesKey('o', 'in the word');
  });

  test('two against two: champions play the tiebreak, and a rematch takes everybody along', async () => {
    const match = await onlineMatch(url, ['Ann', 'Bob', 'Cat', 'Dan']);
    await match.players[0].play(match.game, chosen);
    await match.players[1].play(match.game, guesses(clock.tiebreak));
    const [ann, bob, cat, dan] = await pagesOf(match);
    const eve = await spectatorOf(match);

    await bob.press('Dan');
    await bob.sees(`${named('Dan')} plays for your team.`);
    await bob.seesTitle('Round 1 of 2');
    expect(bob.getByRole('button', { name: 'Rock' }).matches(disabled)).toBe(true);
    await cat.press('Rock');
    await ann.sees(`${named('Cat')} plays for your team.`);
    await eve.sees(`${named('Cat')} against ${named('Dan')}`);
    await dan.press('Paper');
    await eve.sees('Team 2 scores 1 point.');

    await match.players[3].play(match.game, chosen);
    await match.players[0].play(match.game, guesses(clock.hanged));
    await Promise.all([bob, cat, eve].map((page) => page.press('See the result')));
    await bob.sees('You win!');
    await eve.sees('Team 2 wins!');

    await Promise.all([bob, cat].map((page) => page.press('Rematch')));
    for (const page of [ann, eve]) await page.sees('Team 1 is choosing a word.');
    await dan.findByLabelText('Secret word');
  });

  test('reactions reach the other side, until they are muted, which is remembered', async () => {
    const [ann, bob] = await pagesOf(await onlineMatch(url, ['Ann', 'Bob']));
    const bothAreThere = (page) =>
      page.until(() => expect(page.getAllByRole('img', { name: 'connected' })).toHaveLength(2));
    async function react(text) {
      await bothAreThere(bob);
      await ann.press('Reactions');
      await ann.press(text);
      await ann.seesIn('log', 'Reactions', text);
    }

    await react('Good luck!');
    await bob.seesIn('log', 'Reactions', 'Ann Good luck!');
    await bob.press('Reactions');
    await bob.press('Mute reactions', 'switch');
    await bob.reload();

    await react('Hmm…');
    await ann.submitWord('clock');
    await bob.sees('Pick a letter');
    expect(bob.getByRole('log', { name: 'Reactions' }).textContent).toBe('');
    await bob.press('Reactions');
    await bob.findByRole('switch', { name: 'Mute reactions', checked: true });
  });
});
