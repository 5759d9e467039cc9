import { eventually } from './kit';

/** `open` gives the counters of two replicas, which for one process are the same. */
export function countersContract(open) {
  test('events under one key add up, wherever and however fast they come', async () => {
    const [here, there] = open();
    const tallies = await Promise.all([here, there, here].map((one) => one.add('sum', 60_000, 2)));
    expect(tallies.map(({ used }) => used).sort()).toEqual([2, 4, 6]);
    expect((await there.add('other', 60_000)).used).toBe(1);
  });

  test('the window runs from the first event, and then the count starts again', async () => {
    const [here, there] = open();
    const first = await here.add('window', 60_000);
    expect((await there.add('window', 600_000)).endsAt).toBeLessThan(first.endsAt + 30_000);

    await here.add('brief', 50, 1_000_000);
    await eventually(async () => expect((await there.add('brief', 50)).used).toBe(1));
  });

  test('a key that is forgotten starts again', async () => {
    const [here, there] = open();
    await here.add('forgotten', 60_000, 9);
    await there.forget('forgotten');
    expect((await here.add('forgotten', 60_000)).used).toBe(1);
  });
}
