// Simon Tatham's Bridges, as a program to run.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findBridges(): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  const usual = folders.map((folder) => join(folder, 'sgt-bridges'));
  return process.env.SGT_BRIDGES ?? usual.find((path) => existsSync(path));
}

/** Hard boards from a fixed seed, with the processor time that the program reports for each. */
export function generateWith(
  program: string,
  side: number,
  count: number,
): { ids: string[]; times: number[] } {
  const lines = (...options: string[]): string[] =>
    execFileSync(program, ['--generate', `${count}`, ...options, `${side}x${side}i30e10m2d2#1`], {
      encoding: 'utf8',
    })
      .trim()
      .split('\n');
  const times = lines('--time-generation').map((line) => 1000 * Number(line.split(': ').at(-1)));
  return { ids: lines(), times };
}

/** Given an ID, the program checks it and prints it again. */
export function checkIds(program: string, ids: string[]): void {
  const loads = (id: string): boolean =>
    spawnSync(program, ['--generate', '1', id], { encoding: 'utf8' }).stdout.trim() === id;

  const [touching, cutOff] = ['3x3m2:22g', '7x7m2:2b2'];
  if (loads(touching) || loads(cutOff)) throw new Error('sgt-bridges loads a faulty ID.');
  const refused = ids.filter((id) => !loads(id));
  if (refused.length > 0) throw new Error(`sgt-bridges refuses ${refused.join(' ')}`);
  console.log(`sgt-bridges loads ${ids.length} of ${ids.length} IDs, and refuses two faulty ones.`);
}
