import { serveHere, word } from '../../frontend/src/testing/set-up';
import { screens } from './testing/browser';
import { expectAccessible, expectNoScrolling } from './testing/checks';
import {
  announces,
  button,
  guess,
  key,
  openMatch,
  press,
  recordMoves,
  sees,
  seesKey,
  settled,
  submitWord,
} from './testing/player';

const server = await serveHere();

async function middleOf(page, letter) {
  const { x, y, width, height } = await key(page, letter).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Puts a finger down and draws it through these points. Gives the function that lifts it. */
async function drag(page, [first, ...others]) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [first]);
  for (const point of others) await touch('touchMove', [point]);
  return () => touch('touchEnd', []);
}

test('on a desktop, the button stands clear of the drawing', async () => {
  const page = await openMatch(server.url, [word('clock')], { screen: screens.desktop });
  const quick = await button(page, 'Quick opening').boundingBox();
  const drawing = await page.locator('svg[data-free]').boundingBox();
  expect(quick.y).toBeGreaterThanOrEqual(drawing.y + drawing.height);
});

test('on a phone, a swipe and taps bring a round to its first hit or to the last letter', async () => {
  const page = await openMatch(server.url, [word('clock')], { screen: screens.phone });
  const moves = recordMoves(page);
  const sent = () =>
    moves
      .splice(0)
      .map(({ letter }) => letter ?? '')
      .join('');
  await button(page, 'Quick opening').waitFor();
  await settled(page);
  await expectNoScrolling(page);

  // A thumb that slides onto the next key is a tap, and its key is lit before any answer.
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route('**/moves*', (route) => answered.then(() => route.continue()), { times: 1 });
  const u = await middleOf(page, 'u');
  await (
    await drag(page, [
      { ...u, x: u.x - 11 },
      { ...u, x: u.x - 21 },
    ])
  )();
  await key(page, 'u').and(page.locator('[data-lit=true]')).waitFor();
  answer();
  await seesKey(page, 'u');

  // Down the left edge, and then along the bottom row in one leap.
  const lift = await drag(page, await Promise.all([...'qazv'].map((one) => middleOf(page, one))));
  await page.locator('polyline').waitFor();
  await lift();
  await announces(page, 'Crossed out: Q A Z X. C is in the word.');
  expect(sent()).toBe('uqazxc');
  await expectNoScrolling(page);
  await expectAccessible(page);
  await press(button(page, 'Keep as my opening'));
  await button(page, 'Kept as your opening').waitFor();

  await guess(page, 'lo');
  await press(button(page, 'Next round'));
  await submitWord(page, 'stone');
  await button(page, 'Quick opening').waitFor();
  sent();
  await press(button(page, 'Quick opening'));
  await announces(page, 'Crossed out: U Q A Z X C V. V is safe.');
  await settled(page);
  await page.keyboard.press('Space');
  await announces(page, /Crossed out: J .* 1 to go/);
  await sees(page, '1 to go');
  expect(sent()).toBe('uqazxcv' + 'jkwfybghm');
  expect(await button(page, 'Quick opening').count()).toBe(0);
});
