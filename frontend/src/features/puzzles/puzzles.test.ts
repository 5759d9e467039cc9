import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { answers, open } from '../../testing/page';
import { account, guesses, guest, onlineMatch, serveHere, word } from '../../testing/set-up';

const { url } = await serveHere();

const answering = /POST .*\/answer$/;
const answersSent = (page) => page.requests.filter(({ line }) => answering.test(line));

/** A card, or a key that has not been used. */
const pressSomeMove = (page) =>
  page.until(() => {
    const [move] = page.getAllByRole('button', { name: /^(Bank .*|[A-Z])$/ });
    expect(move.closest('[data-settling=true]')).toBeNull();
    move.click();
  });

/** The server's own answer, with some fields changed. */
const amended = (change) => async (send) =>
  Response.json({ ...(await (await send()).json()), ...change });

test('an answer whose verdict is lost counts once, across a reload, and shows on the profile', async () => {
  const ann = await account(url, 'Annabel');
  const page = await open(`${url}/puzzles`, { as: ann });
  const mend = page.intercept(answering, answers.lost);
  await pressSomeMove(page);
  await page.sees('Your move will be sent as soon as it can be.');
  await page.reload();
  await page.sees('Your move will be sent as soon as it can be.');
  mend();
  await page.sees(/everyday words? fits?/);

  const { rating, answered, solved } = (await ann.get(`/puzzles/solvers/${ann.id}`)).body;
  expect(answered).toBe(1);
  await page.sees(`Your puzzle rating ${rating}?`);
  await page.goto(`${url}/players/${ann.id}`);
  await page.seesIn('region', 'Puzzles', `Puzzle rating ${rating}? Solved ${solved} of 1`);
});

test('a hasty press skips no verdict, and a hasty letter answers no puzzle', async () => {
  const page = await open(`${url}/puzzles`);
  await page.press('Reverse Hangman · English');
  await page.press('Ghost', 'radio');
  await page.press('Done');
  await page.sees('Add the letter that wins the round.');
  await page.press('X');

  // An observer acts as soon as the screen has changed, however busy the machine is.
  const whenShown = (selector, act) =>
    new Promise((resolve) => {
      const observer = new page.window.MutationObserver(() => {
        const element = page.document.querySelector(selector);
        if (!element) return;
        observer.disconnect();
        resolve(act(element));
      });
      observer.observe(page.document.body, { childList: true, subtree: true });
    });

  await page.press('Next puzzle');
  const pressed = whenShown('[data-onward]', (next) => next.click());
  await page.press('X');
  await pressed;
  await page.sees(/everyday words? fits?/);

  const typed = whenShown('[role=group] input', (field) => {
    field.value = 'q';
    field.dispatchEvent(new page.window.Event('input', { bubbles: true }));
  });
  await page.press('Next puzzle');
  await typed;
  await page.press('X');
  await page.sees(/everyday words? fits?/);
  expect(answersSent(page).map(({ body }) => JSON.parse(body).letter)).toEqual(['x', 'x', 'x']);
});

test('a rush goes on after a reload, and ends on time though the server cannot be reached', async () => {
  const page = await open(`${url}/puzzles/rush`);
  await page.press('Start the clock');
  await page.findByRole('timer');
  await page.reload();
  await page.findByRole('timer');

  page.intercept(/GET .*\/api\/.*\/rush$/, amended({ msLeft: 500 }), { once: true });
  page.intercept(/GET .*\/api\/.*\/rush$/, answers.badGateway);
  await page.reload();
  await page.seesHeading('The rush is over');
});

test('mistakes are waited for while games are looked through, and then there may be none', async () => {
  const ann = await guest(url, 'Ann');
  const page = await open(url, { as: ann });
  const finish = page.intercept(/GET .*\/api\/.*\/mistakes$/, amended({ reviewing: true }));
  await page.goto(`${url}/puzzles/mistakes`);
  await page.sees('Looking through your games…');
  finish();
  await page.seesHeading('No mistakes to retry');
});

test('a mistake from a match comes back until it is solved', async () => {
  const { players, game } = await onlineMatch(url, ['Ida', 'Jo']);
  const [wordmaster, guesser] = game.seats.map((team) =>
    players.find(({ id }) => id === team.players[0].id),
  );
  await wordmaster.play(game, word('quiz'));
  await guesser.play(game, guesses('qzabcdefghjklmnoprs'), { type: 'bank' }, { type: 'resign' });
  await eventually(async () =>
    expect((await guesser.get('/puzzles/mistakes')).body).toMatchObject({
      left: 1,
      reviewing: false,
    }),
  );

  const page = await open(`${url}/puzzles/mistakes`, { as: guesser });
  await page.sees('1 left');
  await page.sees('The word has 4 different letters.');
  await page.press(/^Bank/);
  await page.sees('You will get this one again.');
  await page.seesIn('list', /everyday words? fits?/, 'quiz');
  await page.sees('Wrong. The answer was “Continue”.');
  await page.press('Next puzzle');
  await page.press(/^Continue/);
  await page.sees('That mistake is off your list.');
  await page.press('Next puzzle');
  await page.seesHeading('No mistakes to retry');
});
