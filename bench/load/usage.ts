// What Linux has counted for a process.
import { readFileSync } from 'node:fs';

const msPerTick = 10;

function ticksIn(file: string, from: number, to: number): number {
  const fields = readFileSync(file, 'utf8').split(') ')[1]?.split(' ') ?? [];
  return fields.slice(from, to).reduce((sum, ticks) => sum + Number(ticks), 0);
}

/** User and system time of all its threads, and of the children that it has waited for. */
export const cpuMs = (pid: number | undefined): number =>
  pid === undefined ? 0 : ticksIn(`/proc/${pid}/stat`, 11, 15) * msPerTick;

export const mainThreadMs = (pid: number): number =>
  ticksIn(`/proc/${pid}/task/${pid}/stat`, 11, 13) * msPerTick;

const statusMb = (pid: number | undefined, field: RegExp): number =>
  pid === undefined
    ? 0
    : Number(field.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;

export const residentMb = (pid: number | undefined): number => statusMb(pid, /VmRSS:\s*(\d+)/);
export const peakMb = (pid: number | undefined): number => statusMb(pid, /VmHWM:\s*(\d+)/);
