import { copyFileSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { visitor } from '../testing/players';
import { root, run, scratchFolder } from '../testing/processes';
import { serveHere } from '../testing/server';

const [, program] = /```ts\n([^]*?)^```/m.exec(readFileSync(join(root, 'docs/api.md'), 'utf8'));

async function node(...args) {
  const command = run(process.execPath, args);
  if ((await command.closed) !== 0) throw new Error(command.stdout + command.stderr);
  return command.stdout;
}

test('the program in docs/api.md fits the generated types, and plays a whole match', async () => {
  const { url } = await serveHere();
  const folder = scratchFolder();
  const at = (name) => join(folder, name);
  symlinkSync(join(root, 'node_modules'), at('node_modules'));
  writeFileSync(at('match.mts'), program.replace('http://127.0.0.1:3000', url));
  copyFileSync(join(root, 'e2e/processes/generated-client/typings.mts'), at('typings.mts'));
  const compilerOptions = { strict: true, module: 'nodenext', skipLibCheck: true, types: [] };
  writeFileSync(at('tsconfig.json'), JSON.stringify({ compilerOptions }));

  const generator = 'node_modules/openapi-typescript/bin/cli.js';
  await node(generator, `${url}/api/v1/openapi.json`, '-o', at('api.d.ts'));
  await node('node_modules/typescript/bin/tsc', '-p', folder);
  const [id, result] = (await node(at('match.mjs'))).split(' ');

  const { body: game } = await visitor(url).get(`/games/${id}`);
  expect(game).toMatchObject({ status: 'over', result: JSON.parse(result) });
  expect(game.view.rounds).toMatchObject([
    { word: 'jazzy', guesser: 1, outcome: expect.any(String) },
    { guesser: 0, guesses: expect.arrayContaining(['q']), outcome: expect.any(String) },
  ]);
});
