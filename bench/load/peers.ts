import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { start } from '../server-process';
import type { Contender, Pair } from './contender';

const folder = new URL('../peers/', import.meta.url);

const changedAt = (file: string): number =>
  statSync(new URL(file, folder), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function install(): void {
  if (changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json')) return;
  console.error('Installing the frameworks into bench/peers');
  execFileSync('npm', ['ci', '--prefix', '.', '--ignore-scripts', '--no-audit', '--no-fund'], {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

/** Its code is JavaScript and is loaded by name, so that the type checker needs no framework. */
const peer = (name: string, subfolder: string): Contender => ({
  name,
  async start(nodeArgs) {
    install();
    const { pairOn } = (await import(new URL(`${subfolder}/clients.js`, folder).href)) as {
      pairOn: (url: string) => Pair;
    };
    const server = await start([...nodeArgs, `bench/peers/${subfolder}/server.js`]);
    return { server, pair: () => Promise.resolve(pairOn(server.url)), stop: server.stop };
  },
});

export const boardgame = peer('boardgame.io', 'boardgame');
export const colyseus = peer('Colyseus', 'colyseus');
