import type { Kit } from '@reverse-hangman/shared/node/service';
import { Gauge } from 'prom-client';
import type { Store } from './store/store';

/** Each replica reports the figures of all. One that cannot be read just now is NaN. */
export function registerGauges(
  metrics: Kit['metrics'],
  store: Store,
  countRooms: () => Promise<number>,
  countWaiting: () => Promise<number>,
): void {
  let counting: ReturnType<Store['counts']> | null = null;
  const counts = (): ReturnType<Store['counts']> =>
    (counting ??= store.counts().finally(() => (counting = null)));

  const gauges: [name: string, help: string, read: () => Promise<number>][] = [
    ['rh_games_playing', 'Games that are not over.', async () => (await counts()).playing],
    ['rh_rooms_open', 'Open rooms.', countRooms],
    [
      'rh_outbox_undelivered',
      'Finished games that history-service does not have yet.',
      async () => (await counts()).undelivered,
    ],
    ['rh_queue_waiting', 'Players who wait for a ranked game.', countWaiting],
  ];
  for (const [name, help, read] of gauges) {
    metrics.registerMetric(
      new Gauge({
        name,
        help,
        registers: [],
        async collect() {
          this.set(await read().catch(() => NaN));
        },
      }),
    );
  }
}
