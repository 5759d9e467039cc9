import { scratchFolder } from '../testing/processes';
import { audit } from './audit';
import { startCrowd } from './crowd/crowd';
import { startDictionary } from './hosting/dictionary';
import { freeUrl, startProgram } from './hosting/programs';
import { blackOut, seesAllWell, strike } from './strike';

let server, crowd;
const blackouts = [];

beforeAll(async () => {
  server = await startProgram(['dist/cli.js', 'serve'], await freeUrl(), {
    DATA_DIR: scratchFolder(),
    DICTIONARY_API_URL: (await startDictionary()).url,
  });
  crowd = await startCrowd({ gameUrls: [server.url], historyUrl: server.url }, 100);
});

test.each([1, 2])('play goes on after kill %i', async () => {
  const cutOff = crowd.ledger.sees({ 'cut-off': 10, 'move that had failed': 10 });
  await strike(crowd, server.kill);
  await server.start();
  await cutOff;
});

test('play goes on after a kill that outlasts some clocks', async () => {
  await seesAllWell(crowd);
  blackouts.push(await blackOut(crowd, server.kill));
  await server.start();
  await seesAllWell(crowd);
});

describe('afterwards', () => audit(() => crowd, { blackouts, leastGames: 100 }));
