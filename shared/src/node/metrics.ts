import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Counter, Gauge, Registry, type Metric } from 'prom-client';
import manifest from '../../../package.json' with { type: 'json' };
import { within } from './within';

const patienceMs = 1000;
const sampleMs = 20;

/** The registry's metric of this name, which is made if it is the first. */
export function metricIn<Kind extends Metric>(
  registry: Registry,
  name: string,
  make: (common: { name: string; registers: Registry[] }) => Kind,
): Kind {
  return (
    (registry.getSingleMetric(name) as Kind | undefined) ?? make({ name, registers: [registry] })
  );
}

type Labelled<Kind> = (
  registry: Registry,
  name: string,
  help: string,
  labelNames: string[],
) => Kind;

export const counterIn: Labelled<Counter> = (registry, name, help, labelNames) =>
  metricIn(registry, name, (common) => new Counter({ ...common, help, labelNames }));

export const gaugeIn: Labelled<Gauge> = (registry, name, help, labelNames) =>
  metricIn(registry, name, (common) => new Gauge({ ...common, help, labelNames }));

/** The first reading starts the timer that this needs, so a process that nobody watches can sleep. */
function eventLoopDelays(registry: Registry): void {
  const delays = monitorEventLoopDelay({ resolution: sampleMs });
  const seconds = (nanoseconds: number): number => Math.max(0, nanoseconds / 1e9 - sampleMs / 1e3);
  new Gauge({
    name: 'nodejs_eventloop_delay_seconds',
    help: 'How late the event loop has been since the last reading.',
    labelNames: ['statistic'],
    registers: [registry],
    collect() {
      this.set({ statistic: 'p50' }, seconds(delays.percentile(50)));
      this.set({ statistic: 'p99' }, seconds(delays.percentile(99)));
      this.set({ statistic: 'max' }, seconds(delays.max));
      delays.reset();
      delays.enable();
    },
  });
}

/** A registry with the figures of this process, each worked out when it is asked for. */
export function processMetrics(): Registry {
  const registry = new Registry();

  function show(name: string, help: string, read: () => number): void {
    const Kind = name.endsWith('_total') ? Counter : Gauge;
    const metric = new Kind({
      name,
      help,
      registers: [registry],
      collect(): void {
        metric.reset();
        metric.inc(read());
      },
    });
  }

  show('process_cpu_seconds_total', 'CPU time of all threads.', () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
  });
  show('process_resident_memory_bytes', 'Memory in use.', () => process.memoryUsage.rss());
  show('process_start_time_seconds', 'When it started, since 1970.', () =>
    Math.round(performance.timeOrigin / 1000),
  );
  show(
    'nodejs_heap_size_used_bytes',
    "What is in use of the main thread's heap.",
    () => process.memoryUsage().heapUsed,
  );
  show(
    'nodejs_eventloop_active_seconds_total',
    'Time in which the event loop was busy.',
    () => performance.eventLoopUtilization().active / 1000,
  );
  eventLoopDelays(registry);
  new Gauge({
    name: 'rh_build_info',
    help: 'The versions that are running. Always 1.',
    labelNames: ['version', 'node'],
    registers: [registry],
  }).set({ version: manifest.version, node: process.versions.node }, 1);
  return registry;
}

/** Leaves out a metric whose source fails or hangs: an outage is when the others matter most. */
export async function exposition(registry: Registry): Promise<string> {
  const texts = await Promise.all(
    registry
      .getMetricsAsArray()
      .map(({ name }) =>
        within(patienceMs, registry.getSingleMetricAsString(name), () => '').catch(() => ''),
      ),
  );
  return texts.map((text) => text && `${text}\n`).join('');
}
