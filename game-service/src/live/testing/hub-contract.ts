import { eventually } from '@reverse-hangman/shared/node/testing/kit';

/** `atTwo(make)` gives what `make` asks of a hub at two replicas, which for one process are the same. */
export function hubContract(atTwo) {
  const channels = (name) => atTwo((hub) => hub.channel(name, async () => []));

  test('an event reaches each listener under its key once, and those nearby at once', async () => {
    const [here, there] = channels('once');
    const [near, far, other] = [[], [], []];
    await here.subscribe('key', (event) => near.push(event));
    await there.subscribe('key', (event) => far.push(event));
    await there.subscribe('other key', (event) => other.push(event));

    here.publish('key', { word: 'schön' });
    here.publish('key', null);
    expect(near).toEqual([{ word: 'schön' }, null]);
    await eventually(() => expect(far).toEqual(near));
    there.publish('key', 'last');
    await eventually(() => expect(near).toEqual([{ word: 'schön' }, null, 'last']));
    expect(other).toEqual([]);
  });

  test('a listener that stops, even twice, takes no other with it', async () => {
    const [here, there] = channels('stopping');
    const [stopped, staying] = [[], []];
    (await there.subscribe('key', (event) => stopped.push(event)))();
    const stop = await there.subscribe('key', (event) => stopped.push(event));
    await there.subscribe('key', (event) => staying.push(event));
    stop();
    stop();
    here.publish('key', 1);
    await eventually(() => expect([stopped, staying]).toEqual([[], [1]]));
  });

  test('a person is there until the last of their tabs has gone', async () => {
    const [here, there] = atTwo((hub) => hub.presence('tabs'));
    const tabs = await Promise.all([here, here, there].map((one) => one.enter('room', 'ada')));
    await there.enter('room', 'ben');
    await here.enter('other room', 'cat');
    for (const leave of tabs.reverse()) {
      expect((await there.at('room')).sort()).toEqual(['ada', 'ben']);
      await leave();
    }
    expect([await here.at('room'), await there.at('nowhere')]).toEqual([['ben'], []]);
  });
}
