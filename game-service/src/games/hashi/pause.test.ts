import { limits } from '@reverse-hangman/shared/limits';
import { hashi } from './game';
import { race, table } from './testing/table';

const [pause, resume] = [{ type: 'pause' }, { type: 'resume' }];
const seats = [{ players: [{ id: 'ada' }], computer: null }];
const refusalOf = (game, move) => game.attempt(move).refusal?.code;

test('a pause hides the board from everybody, and gives it back as it was', async () => {
  const game = await table({ width: 7 });
  await game.play(game.solution[0]).hint();
  const before = game.view();
  game.wait(5000).play(pause);
  for (const viewer of [0, 'spectator']) {
    expect(game.view(viewer)).toMatchObject({
      phase: 'paused',
      boardId: null,
      number: null,
      islands: [],
      bridges: [],
      hint: null,
      solution: null,
      pausedAt: new Date(5000).toISOString(),
    });
  }
  const beganAt = new Date(9000).toISOString();
  expect(game.wait(9000).play(resume).view()).toEqual({
    ...before,
    beganAt,
    pauses: 1,
    pausedAt: null,
  });
});

test('the time leaves out pauses, and an outage within one only once, and is no best time', async () => {
  const game = await table({ width: 7 });
  game.wait(20_000).play(pause).wait(3_600_000).play(resume).wait(10_000).play(pause).wait(50_000);
  game.state = hashi.rules.afterPause(game.state, 40_000);
  game.play(resume).wait(5000).play(game.solution);
  expect(game.view().racers).toMatchObject([{ status: 'solved', timeMs: 35_000 }]);
  expect(hashi.facts(game.state, seats).solves).toEqual([]);
});

test('a paused game can only be resumed or given up', async () => {
  const game = await table({ width: 7 });
  expect(refusalOf(game, resume)).toBe('wrong-phase');
  game.play(pause);
  for (const move of [pause, game.solution[0], { type: 'restart' }, { type: 'hint' }])
    expect(refusalOf(game, move)).toBe('wrong-phase');
  expect(game.resign(0).view()).toMatchObject({
    phase: 'over',
    pausedAt: null,
    boardId: expect.any(String),
  });
});

test('races and dealt boards have no pause', async () => {
  const dealt = await table({ width: 7 });
  dealt.state.setup.allowsHints = false;
  const againstComputer = (await table({ width: 7 }, [false, true])).timeOut();
  for (const game of [dealt, againstComputer, await race(2)])
    expect(refusalOf(game, pause)).toBe('forbidden');
});

test('pauses have a limit', async () => {
  const game = await table({ width: 7 });
  for (let made = 0; made < limits.hashiPauses; made++) game.play([pause, resume]);
  expect(refusalOf(game, pause)).toBe('too-large');
});
