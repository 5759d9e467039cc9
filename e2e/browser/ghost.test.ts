import { clock, guest, joinByApi, named, serveHere } from '../../frontend/src/testing/set-up';
import { screens, visit } from './testing/browser';
import {
  expectAccessible,
  expectFit,
  expectInFirstScreen,
  expectNoScrolling,
} from './testing/checks';
import { codeOf, gameOf, inLobby, link, region } from './testing/online';
import {
  announces,
  button,
  guess,
  playRound,
  press,
  recordMoves,
  sees,
  seesHeading,
  startMatch,
  yourKeyboard,
} from './testing/player';

const server = await serveHere();

const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const letter = (one) => ({ type: 'letter', letter: one });

test('against the computer with an own list: slips cost nothing, and the end has its lesson and replay', async () => {
  // Who starts with C must finish "chalk". Who starts with M leaves "moon" to the other.
  const teacher = await guest(server.url, 'Teacher');
  const { body: list } = await teacher
    .post('/dictionaries?name=Board&language=en', 'chalk\nmoon')
    .type('text/plain')
    .expect(201);
  const page = await visit(`${server.url}/lists/${list.id}`, screens.phone);
  await press(link(page, /^Ghost Spell a word/));
  await sees(page, 'Every word on this list counts');
  await expectInFirstScreen(button(page, 'Play the computer'));
  await expectAccessible(page);
  await press(button(page, 'Play the computer'));

  const moves = recordMoves(page);
  await yourKeyboard(page).focus();
  await page.keyboard.type('7');
  await sees(page, 'That is no letter.');
  await page.keyboard.insertText('mo');
  await sees(page, 'One letter at a time');
  await guess(page, 'c');
  await announces(page, 'Computer adds H. So far: C H');
  await expectFit(page);
  await guess(page, 'a');
  await page
    .getByRole('img', { name: 'So far: C (You), H (Computer), A (You), L (Computer)' })
    .waitFor();
  await guess(page, 'k');

  await sees(page, 'Computer wins!');
  await announces(
    page,
    'You finished a word. The word: chalk. It was lost with the opening C. Playing M would have won.',
  );
  await expectFit(page);
  expect(moves.map((move) => move.letter)).toEqual(['c', 'a', 'k']);

  await press(link(page, 'Watch the replay'));
  await press(button(page, 'Next move'));
  await sees(page, 'You add C.');
  await page.getByLabel('Jump to').selectOption('End');
  await sees(page, 'You add K. Computer wins!');
  await page.getByRole('term').getByText('chalk').waitFor();
  await expectNoScrolling(page);

  await page.goto(`${server.url}/my-record?kind=ghost`);
  await sees(page, 'It lost a round the one time it was played.');
  await press(link(page, 'See my games in charts'));
  await region(page, 'Most finished words').getByText('chalk').first().waitFor();
});

test('on one device a round waits to be read, and Hebrew runs from the right', async () => {
  const page = await visit(`${server.url}/ghost`, screens.phone);
  await press(button(page, /^Words:/));
  await press(page.getByRole('dialog').getByRole('button', { name: 'Hebrew' }));
  await press(page.getByText('Options:'));
  await press(radio(page.getByRole('group', { name: 'Rounds' }), '3'));
  await press(button(page, /on this device$/));
  for (const [index, one] of Array.from('שלומ').entries()) {
    await sees(page, `Player ${(index % 2) + 1}, `);
    await expectNoScrolling(page);
    await guess(page, one);
  }

  await sees(page, 'Player 2 loses the round.');
  await page.reload();
  await page.getByRole('term').getByText('שלום').waitFor();
  await expectNoScrolling(page);
  const lefts = await page
    .getByRole('img', { name: /^So far/ })
    .evaluate(({ children }) => [...children].map((cell) => cell.getBoundingClientRect().x));
  expect(lefts).toHaveLength(4);
  expect(lefts).toEqual(lefts.toSorted((one, other) => other - one));
  await press(button(page, 'Next round'));
  await sees(page, 'Player 2, pick the first letter');
});

test('a room of three: the lesson leaves the keys free, and who resigns watches to the end', async () => {
  const ann = await visit(`${server.url}/rooms`, screens.phone);
  await press(radio(ann.getByRole('group', { name: 'Game' }), 'Ghost'));
  await press(button(ann, 'Create the room'));
  await inLobby(ann);
  await sees(ann, 'Invite a friend, or add the computer.');
  const bob = await joinByApi(server.url, codeOf(ann), 'Bob');
  const cy = await joinByApi(server.url, codeOf(ann), 'Cy');
  await region(ann, 'Seat 3').getByText('Cy').waitFor();
  await press(button(ann, 'Begin'));

  await guess(ann, 'q');
  await sees(ann, `${named('Bob')} is adding a letter.`);
  const game = gameOf(ann);
  await bob.play(game, letter('q'));
  await region(ann, 'The last round').getByText('no listed word starts with QQ').waitFor();
  await bob.play(game, letter('s'));
  await cy.play(game, letter('t'));
  await announces(ann, `${named('Cy')} adds T.`);
  await expectFit(ann);
  await guess(ann, 'r');
  await announces(ann, 'You add R.');

  await press(button(ann, 'Resign'));
  await sees(ann, 'You are out, and the others play on.');
  await press(button(ann, 'Yes, resign'));
  await button(ann, 'Leave the game').waitFor();
  let latest = await bob.game(game.id);
  while (latest.status === 'playing') {
    const { fragment } = latest.view;
    // Bob spells towards nothing, whoever starts.
    latest = await (latest.toMove[0] === 1
      ? bob.play(game, letter(fragment ? 'x' : 's'))
      : cy.play(game, letter(fragment ? 'q' : 's')));
  }
  await sees(ann, `${named('Cy')} wins!`);
  const standings = await ann
    .getByRole('list', { name: 'Players and their losses' })
    .getByRole('listitem')
    .allTextContents();
  expect(standings).toEqual([
    'You1 loss out',
    `${named('Bob')}5 losses out`,
    `${named('Cy')}no losses `,
  ]);
  await expectNoScrolling(ann);
});

test('eight share a small phone, and pass through a rare word unless all words count', async () => {
  const page = await visit(`${server.url}/ghost`, screens.phone);
  await press(page.getByText('Options:'));
  await press(radio(page.getByRole('group', { name: 'Players on one device' }), '8'));
  async function spell(letters) {
    for (const [index, one] of Array.from(letters).entries()) {
      await sees(page, `Player ${index + 1}, `);
      await guess(page, one);
    }
  }
  await press(button(page, /on this device$/));
  await spell('chal');
  await sees(page, 'Player 5, ');
  await expectFit(page);
  await guess(page, 'k');
  await page.getByRole('term').getByText('chalk').waitFor();
  await expectNoScrolling(page);
  await press(button(page, 'Play again'));
  await spell('strength');
  await sees(page, 'Player 8 finished a word.');

  await page.goto(`${server.url}/ghost`);
  await press(page.getByText('Options:'));
  await press(radio(page, 'All words'));
  await press(button(page, /on this device$/));
  await spell('chal');
  await sees(page, 'Player 4 finished a word.');
});

test('Ghost settles a tiebreak, and the replay tells it', async () => {
  const page = await visit(server.url, screens.phone);
  await startMatch(page, 'friend', ['2', 'Ghost']);
  await playRound(page, 'clock');
  await page.keyboard.type(clock.tiebreak);
  const prompt = await page.getByText(/^Tiebreak! Player \d, pick the first letter/).innerText();
  // A coin has decided who starts, and the other one spells towards nothing.
  const guesserStarts = prompt.includes('Player 2');
  await guess(page, 'q');
  await announces(page, 'adds Q. So far: Q');
  await expectFit(page);
  await guess(page, 'x');

  await seesHeading(page, guesserStarts ? 'Sweep' : 'Hanged');
  await sees(page, 'no listed word starts with QX');
  await expectNoScrolling(page);
  await press(button(page, 'Resign'));
  await press(button(page, 'Player 1 resigns'));
  await page.goto(`${page.url()}/replay?move=${clock.tiebreak.length + 3}`);
  await sees(page, `Player ${guesserStarts ? 1 : 2} adds X.`);
  await sees(page, 'no listed word starts with QX');
});
