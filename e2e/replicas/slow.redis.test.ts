import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { guesses, word } from '../testing/players';
import { beginSlowly, letDaysPass, slowNoticesOf } from '../testing/slow';
import { guests, watch } from '../testing/sockets';
import { at, startFleet } from './testing/fleet';

const fleet = await startFleet();

test("a slow game's notices each come once, though replicas are killed", async () => {
  const [steady, doomed] = await Promise.all([fleet.startReplica(), fleet.startReplica()]);
  const [ada, ben] = await guests(steady.url, 'Ada', 'Ben');
  const adas = await watch(ada, { me: true });
  const game = await beginSlowly(ada, at(doomed, ben));
  await at(doomed, ben).play(game, guesses('clo'), word('planet'));
  await doomed.kill('SIGKILL');
  await fleet.startReplica();

  const isTold = (player, ...types) =>
    eventually(async () =>
      expect((await slowNoticesOf(player)).map(({ type }) => type)).toEqual(types),
    );
  await isTold(ada, 'your-turn');
  await isTold(ben);
  await letDaysPass({ REDIS_URL: fleet.redis.url }, 2.5);
  await isTold(ada, 'time-low', 'your-turn');
  await letDaysPass({ REDIS_URL: fleet.redis.url }, 0.51);
  await isTold(ada, 'game-over');
  await isTold(ben, 'game-over');

  // A notice that came again would have another time.
  await adas.gets({ type: 'notices', items: [{ type: 'game-over' }, {}] });
  const seen = adas.all('notices').flatMap(({ items }) => items);
  const arrivals = new Map(seen.map((notice) => [`${notice.id} ${notice.at}`, notice.type]));
  expect([...arrivals.values()].sort()).toEqual([
    'game-over',
    'invitation-accepted',
    'time-low',
    'your-turn',
  ]);
});
