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
}
