import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import type { WebDriver } from 'selenium-webdriver';
import { guest, guesses } from '../../testing/players';
import { startServer } from '../../testing/processes';
import { pageOf } from './page';
import { watchSite } from './watched-site';

async function playComputer({ driver, page, site }) {
  await driver.get(site.url);
  await page.find(/^Play the computer$/);
  await page.check('home');
  await page.press(/^Match options/);
  await page.press(/^2$/);
  await page.press(/^Play the computer$/);
  await page.press(/^Quick opening/);
  await page.sees(/Crossed out: |is in the word/);
  await page.check('opening');

  await driver.navigate().refresh();
  await page.sees(/Round 1 of 2/);
  await page.until(
    'the round as it was',
    async () => (await page.labelled(', in the word')) || page.labelled(', crossed out'),
  );

  // The computer's word and luck decide which of these come up.
  const anyMove = /^([A-Z]|Bank.*|One|Rock|Skip ahead|Next round|See the result)$/;
  const playUntil = (name: RegExp) =>
    page.until(name, async () => {
      if (await page.peek(name)) return true;
      await page.tryToPress(anyMove);
    });
  await playUntil(/^Secret word$/);
  await page.fill(/^Secret word$/, 'planet');
  await page.press(/^Lock it in$/);
  await playUntil(/^Play again$/);
  await page.sees(/You win!|Computer wins!|It's a draw!/);
  await page.check('result');
}

async function playFriend({ driver, page, site, server }) {
  await driver.get(site.url);
  await page.press(/^Play live$/);
  await page.fill(/^Your name$/, 'Ann');
  await page.press(/^Save$/);
  await page.find(/^Leave the room$/);
  const room = `/rooms/${(await driver.getCurrentUrl()).split('/').at(-1)}`;
  const bob = await guest(server.url, 'Bob');
  await bob.post(`${room}/players`).expect(200);
  await page.sees(/Bob/);
  await page.check('room');

  site.paths.length = 0;
  await page.press(/^Begin$/);
  await page.fill(/^Secret word$/, 'clock');
  await page.press(/^Lock it in$/);
  const game = { id: (await bob.get(room).expect(200)).body.gameId };
  await eventually(async () => expect((await bob.game(game.id)).view.phase).toBe('guessing'));
  await bob.play(game, guesses('zc'));
  await page.until('his letters', () => page.labelled('C, in the word'));
  // Her word went by the socket.
  expect(site.paths.filter((path) => path.includes('/moves'))).toEqual([]);
  await page.check('duel');
  await bob.play(game, { type: 'resign' });
  await page.sees(/A rematch swaps the sides/);
}

async function buildBridge({ driver, page, site }) {
  await driver.get(`${site.url}/hashi/board/5x5m2:4a2c3b23e3a1a3a4a3`);
  const from = await page.find(/^Row 1, column 1:/);
  const to = await page.find(/^Row 1, column 3:/);
  await driver.actions().move({ origin: from }).press().move({ origin: to }).release().perform();
  await page.find(/^Row 1, column 3:.*Left: island 4, one bridge/);
  await page.check('hashi');
}

async function answerPuzzle({ driver, page, site }) {
  await driver.get(site.url);
  await page.press(/^Puzzles$/);
  await page.press(/^(Bank .*|[A-Z])$/);
  await page.sees(/Right!|Wrong\. The answer was/);
  await page.check('puzzle');
}

/** A newcomer's first visit to the built site: it begins in a large window, and ends in a narrow one. */
export async function journey(open: () => Promise<WebDriver>) {
  const server = await startServer();
  const site = await watchSite(server.url);
  const driver = await open();
  try {
    const page = pageOf(driver);
    const visit = { driver, page, site, server };
    await page.resize(1280, 880);
    await playComputer(visit);
    await buildBridge(visit);
    await page.resize(390, 780);
    await playFriend(visit);
    await answerPuzzle(visit);
  } finally {
    await driver.quit();
  }
}
