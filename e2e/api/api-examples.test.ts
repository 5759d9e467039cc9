import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from '../testing/processes';
import { serveHere } from '../testing/server';

const blocks = [
  ...readFileSync(join(root, 'docs/api.md'), 'utf8').matchAll(/^```sh\n([^]*?)^```/gm),
];
const examples = blocks.map(([, block]) => block).join('');

/** Any HTTP error ends the script, and the user's own curl settings stay out of it. */
const strictly = 'set -euo pipefail\ncurl() { command curl -q --fail --show-error "$@"; }\n';

const lineLike = (shown) =>
  expect.stringMatching(
    new RegExp(`^${shown.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll('…', '.*')}$`),
  );

test('the examples in docs/api.md run, and print what they show', async () => {
  const { url } = await serveHere();
  const script = examples.replaceAll('http://127.0.0.1:3000', url);
  expect(new Set(script.match(/https?:\/\/[^/\s]+/g))).toEqual(new Set([url]));

  const shell = run('bash', ['--norc', '-c', strictly + script]);
  if ((await shell.closed) !== 0) throw new Error(`${shell.stderr}after:\n${shell.stdout}`);
  const shown = script.match(/(?<=^# → ).*/gm);
  expect(shell.stdout.trimEnd().split(/\r?\n/)).toEqual(shown.map(lineLike));
});
