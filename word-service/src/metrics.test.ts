import { readExposition } from '@reverse-hangman/shared/node/testing/exposition';
import { host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { answers, mockDictionary } from './testing/mock-dictionary';
import { startForTest } from './testing/start';

test('checks are counted by source, and a failing dictionary shows but leaves it ready', async () => {
  const [api, kit] = [await mockDictionary(), testKit()];
  const { http, close } = await host(await startForTest(kit, { DICTIONARY_API_URL: api.url }), kit);
  const check = (word) => http.post('/api/v1/words/check').send({ word });
  await check('clock');
  await check('zorpa');
  api.answer = answers.defined('A test word.');
  await check('zorpb');
  api.answer = answers.failure;
  for (const word of ['zorpc', 'zorpd', 'zorpe', 'zorpf']) await check(word).expect(503);

  await http.get('/readyz').expect(200);
  expect(readExposition((await http.get('/metrics')).text)).toMatchObject({
    'rh_word_checks_total{source="list"}': 1,
    'rh_word_checks_total{source="none"}': 1,
    'rh_word_checks_total{source="api"}': 1,
    'rh_word_checks_total{source="failed"}': 4,
    'rh_outside_calls_total{api="dictionary",outcome="answered"}': 2,
    'rh_outside_calls_total{api="dictionary",outcome="failed"}': 3,
    'rh_outside_breaker_open{api="dictionary"}': 1,
  });
  await Promise.all([close(), api.close()]);
});
