import { leastSolveMs } from '@reverse-hangman/shared/games/hashi/terms';
import { hashi } from './game';
import { race, table } from './testing/table';

const seats = ['ada', 'ben'].map((id) => ({ players: [{ id }], computer: null }));
const least = leastSolveMs({ width: 7, height: 7 });

test.each([
  [least - 1, [], true],
  [least, [least], undefined],
])('a race won in %i ms keeps the times %j', async (ms, times, tooFast) => {
  const game = await race(2, { width: 7, playForPlaces: false });
  const facts = hashi.facts(game.wait(ms).play(game.solution).state, seats);
  expect([facts.solves.map(({ timeMs }) => timeMs), facts.tooFast]).toEqual([times, tooFast]);
});

test.each([-3_600_000, -20_000])('a clock set by %i ms makes no best time', async (stepMs) => {
  const game = await table({ width: 7 });
  const [first, ...rest] = game.solution;
  game.wait(30_000).play(first).wait(stepMs).play(rest);
  expect(game.view().racers).toMatchObject([{ status: 'solved', timeMs: 30_000 }]);
  expect(hashi.facts(game.state, seats).solves).toEqual([]);
});

test.each([least - 1, 60_000])(
  'with an outage left out, %i ms are no best time, and are not held against the winner',
  async (ms) => {
    const game = await race(2, { width: 7, playForPlaces: false });
    const { state } = game.wait(ms).play(game.solution);
    const facts = hashi.facts(hashi.rules.afterPause(state, 15_000), seats);
    expect([facts.solves, facts.tooFast]).toEqual([[], undefined]);
  },
);
