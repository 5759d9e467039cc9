import { buildSite } from './testing/build-site';

const site = {
  'src/main.tsx': "import { draw } from 'pen'; window.draw = draw;",
  'node_modules/pen/index.js': `function Glitter() { this.kind = 'sparkling'; }
    Glitter.prototype.shake = function () { return 'shaken'; };
    export const draw = (fancy) => (fancy ? new Glitter() : 'plain line');`,
};

const build = (part, changes) =>
  buildSite(
    { ...site, ...changes },
    'leave-out.js',
    `leaveOut([{ name: 'glitter', library: 'pen', usedBy: /fancy/, parts: ['${part}'] }])`,
  );

test('a part is left out with its prototype, and the rest stays', () => {
  const code = Object.values(build('Glitter')).join();
  expect(code).toMatch('plain line');
  expect(code).not.toMatch(/sparkling|shaken/);
});

test('the build fails once the site uses the feature', () => {
  const main = { 'src/main.tsx': "import { draw } from 'pen'; draw('fancy');" };
  expect(() => build('Glitter', main)).toThrow('main.tsx needs glitter');
});

test('the build fails if the library no longer has the part', () => {
  expect(() => build('Foil')).toThrow('No library has Foil');
});
