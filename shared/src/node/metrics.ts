import { monitorEventLoopDelay } from 'node:perf_hooks';
import { collectDefaultMetrics, Counter, Gauge, Registry, type Metric } from 'prom-client';
import manifest from '../../../package.json' with { type: 'json' };
import { within } from '../within';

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

/** The first reading starts the timer that this needs. */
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

export function processMetrics(): Registry {
  const registry = new Registry();
  // Its own measure of the event loop wakes an idle process at this interval.
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 1000 });
  // That measure is too coarse to show, and the others are gauges that are named like counters.
  for (const { name } of registry.getMetricsAsArray())
    if (/^nodejs_(eventloop_lag|active_\w+_total)/.test(name)) registry.removeSingleMetric(name);
  new Counter({
    name: 'nodejs_eventloop_active_seconds_total',
    help: 'Time in which the event loop was busy.',
    registers: [registry],
    collect() {
      this.reset();
      this.inc(performance.eventLoopUtilization().active / 1000);
    },
  });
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
