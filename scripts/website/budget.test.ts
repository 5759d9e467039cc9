import { randomBytes } from 'node:crypto';
import { buildSite } from './testing/build-site';

/** Gzips to a little more than `bytes`. */
const ballast = (bytes) => `console.log('${randomBytes(bytes).toString('base64')}');`;

const site = {
  'src/main.tsx': `import './games/reverse-hangman/manifest.js';
    import './games/ghost/manifest.js'; ${ballast(100_000)}`,
  'src/games/reverse-hangman/manifest.js': "window.a = () => import('./match-screen.js');",
  'src/games/reverse-hangman/match-screen.js': "import '../../board.js';",
  'src/games/ghost/manifest.js': "window.b = () => import('./game-screen.js');",
  'src/games/ghost/game-screen.js': `import '../../board.js'; ${ballast(200_000)}`,
  'src/board.js': ballast(40_000),
};

const build = (changes) => buildSite({ ...site, ...changes }, 'budget.js', 'budget()');

const total = (weights) => Object.values(weights).reduce((sum, bytes) => sum + bytes);

test('home and a round are counted with their imports, and other games apart', () => {
  const { home, games } = JSON.parse(build()['pages/scripts.json']);
  const sums = [home, games['reverse-hangman'], games.ghost].map(total);
  expect(sums.map((bytes) => Math.round(bytes / 10_000) * 10)).toEqual([100, 40, 240]);
});

test('the build fails over 175,000 bytes, and names the files', () => {
  expect(() => build({ 'src/board.js': ballast(75_000) })).toThrow(
    /need 17\d{4} bytes of gzipped JavaScript, \d+ more than the budget of 175000[^]*assets\/board-/,
  );
});

test("the build fails if another game's screen comes with a round", () => {
  const greedy = {
    'src/games/reverse-hangman/match-screen.js': "import '../ghost/game-screen.js';",
  };
  expect(() => build(greedy)).toThrow('ghost/game-screen.js comes with home or a round');
});
