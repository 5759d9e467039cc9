import { deletionKey, resumeRevocations } from '../revocations';
import { generationKey } from '../tokens';
import { testKit } from './kit';

export function keepsRevocations(dataDir, redis) {
  /** A process that has just started, and to which history-service gives these answers. */
  async function start(...answers) {
    const kit = testKit({ redis });
    const fetch = async () => ({ keys: answers.shift(), next: 'later' });
    const catchUp = await resumeRevocations(fetch, kit, { dataDir, service: 'game' });
    while (answers.length > 0) await catchUp();
    const isOut = async (id) =>
      !(await kit.tokens.identify(await kit.tokens.forPlayer({ id, name: id, guest: false })));
    return { ada: await isOut('ada'), ben: await isOut('ben') };
  }
  const [ada, ben] = [generationKey('ada', 0), generationKey('ben', 0)];

  test('revocations outlast a restart, until a whole list comes without them', async () => {
    const many = Array.from({ length: 2500 }, (_, nth) => deletionKey(`player-${nth}`));
    expect(await start()).toEqual({ ada: false, ben: false });
    expect(await start([...many, ada], [ada], [ada, ben], [])).toEqual({ ada: true, ben: true });
    expect(await start()).toEqual({ ada: true, ben: true });
    await start([ben]);
    expect(await start()).toEqual({ ada: false, ben: true });
  });

  test('a service is told who has changed, again after a failure, and not for ever', async () => {
    const takeover = { playerId: 'guest', becomes: { id: 'ben', name: 'Ben', guest: false } };
    const fetch = async () => ({ keys: [deletionKey('ada')], changes: [takeover], next: 'later' });
    const told = [];
    let broken = true;
    async function onChange(change) {
      if (broken && change.becomes) throw new Error('The store is away');
      told.push(change);
    }
    const options = { dataDir, service: 'game', onChange };
    const catchUp = await resumeRevocations(fetch, testKit({ redis }), options);

    for (let nth = 0; nth < 3; nth++) await expect(catchUp()).rejects.toThrow('The store is away');
    broken = false;
    for (let nth = 0; nth < 3; nth++) await catchUp();
    const deletion = { playerId: 'ada', becomes: null };
    expect(told).toEqual([deletion, deletion, takeover]);
  });
}
