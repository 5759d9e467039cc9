import { shortClockSeconds } from './crowd/tables';

const leastInFlight = 5;

/**
 * Hurries the crowd, and calls `blow` in the very moment of an `event` at which moves are in flight
 * (to `url`, if given). By default the event is the answer to a game's last move.
 */
export async function strike(crowd, blow, options = {}) {
  const { ledger } = crowd;
  const { source = ledger, event = 'finish', url, isRipe = () => true } = options;
  let blown = null;

  function aim(...details) {
    const flights = [...ledger.inFlight].filter((flight) => !url || flight.url === url);
    if (blown || flights.length < leastInFlight || !isRipe()) return;
    blown = Promise.resolve(blow(...details));
    ledger.note('strike');
    crowd.hurry(false);
  }

  crowd.hurry(true);
  await ledger.sees({ move: 20 });
  source.on(event, aim);
  await ledger.until('a game to end while moves are in flight', () => blown !== null);
  source.off(event, aim);
  await blown;
}

export const hasShortClock = ({ settings }) => settings.moveSeconds === shortClockSeconds;

/**
 * Strikes so that no game can go on, and holds that until a player's time would have run out.
 * Gives the ids of those games, and when the outage began to be mended.
 */
export async function blackOut(crowd, blow) {
  const { ledger } = crowd;
  const dueAfter = (time) =>
    [...ledger.games.values()]
      .map(({ game }) => game)
      .filter((game) => hasShortClock(game) && Date.parse(game.deadline) > time);

  // The margin is for a signal to take effect.
  let due;
  await strike(crowd, blow, { isRipe: () => (due = dueAfter(Date.now() + 500)).length > 0 });
  const last = Math.max(...due.map(({ deadline }) => Date.parse(deadline)));
  await ledger.until('the clocks to run out', () => Date.now() > last);
  return { gameIds: due.map(({ id }) => id), endedAt: Date.now() };
}

/** Waits until every way of playing works. */
export const seesAllWell = ({ ledger }) =>
  ledger.sees({
    move: 50,
    'finished game': 5,
    'ranked game': 1,
    'listed word': 1,
    'watcher at the end': 3,
  });
