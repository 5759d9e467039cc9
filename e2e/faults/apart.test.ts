import { audit } from './audit';
import { startCrowd } from './crowd/crowd';
import { call } from './crowd/rest';
import { startApart } from './hosting/apart';
import { readiness } from './hosting/programs';
import { blackOut, seesAllWell, strike } from './strike';

let dictionary, redis, mysql, words, history, relay, replicas, urls, crowd, ledger;
const blackouts = [];

beforeAll(async () => {
  ({ dictionary, redis, mysql, words, history, relay, replicas, urls } = await startApart());
  crowd = await startCrowd(urls, 200);
  ({ ledger } = crowd);
  await ledger.sees({ 'unlisted word': 1 });
});

const playGoesOn = { move: 50, 'finished game': 5, 'watcher at the end': 3 };
const strikeOnStored = (blow) => strike(crowd, blow, { source: relay, event: 'stored' });

const becomes = (status, ...programs) =>
  ledger.until(`/readyz to answer ${status}`, async () =>
    (await Promise.all(programs.map(readiness))).every((one) => one === status),
  );

async function historyCatchesUp() {
  let hasStored = false;
  relay.once('stored', () => (hasStored = true));
  await ledger.until('history to take games again', () => hasStored);
}

describe('with 200 games under way', () => {
  beforeEach(() => seesAllWell(crowd));

  test('the dictionary hangs: listed words work, and others cannot be checked', async () => {
    await strike(crowd, dictionary.hang);
    await ledger.sees({ 'dictionary-unavailable': 1 });
    await ledger.sees({ ...playGoesOn, 'listed word': 1 });
    dictionary.recover();
  });

  test('word-service is killed: rounds go on, and a word can be tried again', async () => {
    await strike(crowd, words.kill);
    await ledger.sees({ ...playGoesOn, 'service-unavailable': 1 });
    const retried = ledger.sees({ 'move that had failed': 1, 'unlisted word': 1 });
    await words.start();
    await retried;
  });

  test('history-service is killed between storing games and saying so: games go on', async () => {
    await strikeOnStored((loseAnswer) => Promise.all([history.kill(), loseAnswer()]));
    await ledger.sees(playGoesOn);
    await history.start();
    await historyCatchesUp();
  });

  test('one replica is killed: the other takes its moves and sockets', async () => {
    const [first] = replicas;
    const failedOver = ledger.sees({ 'cut-off': 10, 'move that had failed': 10 });
    await strike(crowd, first.kill, { url: first.url });
    await failedOver;
    await seesAllWell(crowd);
    await first.start();
  });

  test('both replicas are killed: every game resumes', async () => {
    const resumed = ledger.sees({ 'cut-off': 10, 'move that had failed': 10 });
    blackouts.push(await blackOut(crowd, () => Promise.all(replicas.map(({ kill }) => kill()))));
    await Promise.all(replicas.map(({ start }) => start()));
    await resumed;
  });

  test('MySQL is killed just after a commit: games go on, and history says what is wrong', async () => {
    await strikeOnStored(mysql.kill);
    const [stats] = await Promise.all([
      call(history.url, 'GET', '/stats/summary'),
      becomes(503, history),
      ledger.sees(playGoesOn),
    ]);
    expect(stats.code).toBe('service-unavailable');
    await mysql.start();
    await becomes(200, history);
    await historyCatchesUp();
  });

  test('Redis is killed: moves are refused for now, and then every game resumes', async () => {
    const refused = ledger.sees({ 'service-unavailable': 10 });
    blackouts.push(await blackOut(crowd, redis.kill));
    await Promise.all([refused, becomes(503, ...replicas)]);
    await redis.start();
    await becomes(200, ...replicas);
    await seesAllWell(crowd);
  });
});

describe('afterwards', () => audit(() => crowd, { blackouts, leastGames: 250 }));
