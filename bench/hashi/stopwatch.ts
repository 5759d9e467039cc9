function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** In the processor's time, of all threads, which other programs hardly change. */
export function timed<Value>(work: () => Value): { value: Value; ms: number } {
  const before = processorMs();
  const value = work();
  return { value, ms: processorMs() - before };
}

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

export const rounded = (value: number): number => Number(value.toPrecision(3));
