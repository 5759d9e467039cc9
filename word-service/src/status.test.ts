import { bearer, host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { answers, mockDictionary } from './testing/mock-dictionary';
import { startForTest } from './testing/start';

test('the status follows the outside dictionary, and no secret word moves it', async () => {
  const [api, kit] = [await mockDictionary(), testKit()];
  const { http, close } = await host(await startForTest(kit, { DICTIONARY_API_URL: api.url }), kit);
  const asService = bearer(await kit.tokens.forService());
  const check = (word) => http.post('/api/v1/words/check').send({ word });
  const choose = (word) =>
    http
      .post('/internal/words/check')
      .set(asService)
      .send({ word, dictionary: 'en', player: 'ada' });
  const outside = async () =>
    (await http.get('/internal/status/words').set(asService)).body.outside;

  api.answer = answers.failure;
  await check('zorpa').expect(503);
  const failing = [{ api: 'dictionary', failing: true, answered: 0, failed: 1 }];
  expect(await outside()).toEqual(failing);

  api.answer = answers.defined('A test word.');
  expect((await choose('zorpb')).body.exists).toBe(true);
  expect(await outside()).toEqual(failing);

  await check('zorpc').expect(200);
  expect(await outside()).toEqual([{ api: 'dictionary', failing: false, answered: 1, failed: 1 }]);
  await Promise.all([close(), api.close()]);
});
