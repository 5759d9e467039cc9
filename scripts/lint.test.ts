import { root } from './root.js';

const { ESLint } = await importUnsandboxed(import.meta.resolve('eslint'));

// None of these rules needs types, which would take a minute to work out.
const eslint = new ESLint({
  cwd: root,
  overrideConfig: { languageOptions: { parserOptions: { projectService: false } } },
  ruleFilter: ({ ruleId }) => /^(import-x|no-restricted)/.test(ruleId),
});

async function complaintsAbout(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ message }) => message).join('\n');
}

const site = 'frontend/src';
const rules = 'game-service/src/games';

test.each([
  [`${site}/platform/hooks.ts`, '../ui/icon', 'only from those below'],
  [`${site}/ui/icon.tsx`, '../play/seats', 'only from those below'],
  [`${site}/play/seats.ts`, '../games/ghost/terms', 'only from those below'],
  [`${site}/games/ghost/terms.ts`, '../../features/rooms/room', 'only from those below'],
  [`${site}/features/rooms/room.ts`, '../../app/games', 'only from those below'],
  [`${site}/features/rooms/room.ts`, '../ranked/ranking', 'never reaches into another'],
  [`${site}/features/rooms/room.ts`, '../../games/ghost/terms', 'by the manifest'],
  [`${site}/games/hashi/shape.ts`, '../ghost/terms', 'its tiebreak.ts'],
  [`${site}/app/games.ts`, '../games/ghost/terms', 'its manifest.ts'],
  [`${site}/ui/icon.tsx`, '@reverse-hangman/shared/games/ghost/terms', 'nothing of games'],
  [`${site}/ui/icon.tsx`, './button', 'Dependency cycle'],
  ['shared/src/limits.ts', './contracts/basics', 'Dependency cycle'],
  [`${rules}/ghost/game.ts`, 'node:fs', 'Node.js builtin'],
  [`${rules}/ghost/game.ts`, '@reverse-hangman/shared/node/logger', 'needs Node'],
  [`${rules}/ghost/game.ts`, '../../service', 'nothing of the server'],
  ['shared/src/result.ts', 'node:crypto', 'Node.js builtin'],
  ['shared/src/result.ts', './node/logger', 'needs Node'],
])('%s may not import %s', async (file, source, complaint) => {
  expect(await complaintsAbout(file, `import type { Anything } from '${source}';`)).toMatch(
    complaint,
  );
});

test.each([
  ['Date.now()', /Time comes in/],
  ['new Date()', /^Time comes in/],
  ['Math.random()', /Chance comes in/],
  ['new Date(0)', /^$/],
])('the rules are judged for %s', async (code, complaint) => {
  expect(await complaintsAbout(`${rules}/ghost/game.ts`, code)).toMatch(complaint);
});
