import { readFileSync } from 'node:fs';
import { fail } from './match';

export function amount(name: string, text: string, least = 0): number {
  const value = Number(text);
  return text !== '' && Number.isFinite(value) && value >= least
    ? value
    : fail(`--${name} takes a number from ${least} up, not "${text}".`);
}

export const choose = <Choice>(
  name: string,
  text: string,
  choices: Record<string, Choice>,
): Choice =>
  new Map(Object.entries(choices)).get(text) ??
  fail(`--${name} takes ${Object.keys(choices).join(', ')}, not "${text}".`);

/** For HTTP connections, files and the like. */
const spare = 500;

/** Fails at the start, rather than in mid-run, on a machine that cannot hold so many sockets. */
export function needSockets(sockets: number): void {
  if (process.platform !== 'linux') fail('it reads /proc, and so needs Linux.');
  const needed = sockets + spare;
  const files = /Max open files\s+(\d+)/.exec(readFileSync('/proc/self/limits', 'utf8'))?.[1];
  if (Number(files) < needed)
    fail(`it needs ${needed} open files, and may have ${String(files)}. Raise \`ulimit -n\`.`);
  const [first = 0, last = 0] = readFileSync('/proc/sys/net/ipv4/ip_local_port_range', 'utf8')
    .split(/\s+/)
    .map(Number);
  if (last - first < needed)
    fail(`it needs ${needed} ports, and has ${last - first}. Widen net.ipv4.ip_local_port_range.`);
}

/** `--cpu-prof` writes its file when the server stops. */
export const profiling = (folder: string | undefined): string[] =>
  folder ? ['--cpu-prof', '--cpu-prof-dir', folder] : [];
