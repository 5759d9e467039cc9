import { pack, unpack } from '@reverse-hangman/shared/node/packing';
import { bearer } from '@reverse-hangman/shared/node/testing/kit';
import fc from 'fast-check';
import { boardRecord } from '../testing/boards';
import { startHistory } from '../testing/history';
import { readReplay, withoutIds } from './replay';

const awkward = fc.string({ unit: fc.constantFrom('{', '}', '"', '\\', 'ß', '🙂', ',') });
const fields = fc.dictionary(
  fc.constantFrom('a', '}', '"moves"'),
  fc.oneof(awkward, fc.record({ list: fc.array(fc.record({ text: awkward })) })),
  { noNullPrototype: true },
);

test('a replay is read and rewritten whole, wherever its pieces happen to end', () =>
  fc.assert(
    fc.asyncProperty(fields, fc.array(fields), fc.nat(400), async (opening, some, times) => {
      const movesBy = (playerId) =>
        Array.from({ length: times }, () => some.map((changes) => ({ playerId, changes }))).flat();
      const whole = pack({ opening, moves: movesBy('ada') });
      const packed = await withoutIds({ packed: whole, playerIds: ['', 'ada'] });
      expect(JSON.stringify(unpack(packed))).not.toContain('ada');

      const reading = await readReplay({ packed, playerIds: ['', 'ben'] });
      const moves = [];
      for await (const piece of reading.moves) moves.push(...piece);
      expect(JSON.stringify([reading.opening, moves])).toBe(
        JSON.stringify([opening, movesBy('ben')]),
      );
      expect(reading.view()).toEqual(Object.assign({}, opening, ...(times > 0 ? some : [])));
    }),
    { seed: 1, numRuns: 30 },
  ));

test('a slur that a game was stored with is left out of its replay', async () => {
  const slur = '(ethnic slur) offensive term for a person of Mexican descent';
  const rounds = [{ definition: 'a timepiece' }, { definition: slur }];
  const packed = pack({ opening: {}, moves: [{ changes: { rounds } }] });
  const reading = await readReplay({ packed, playerIds: [] });
  const served = { rounds: [{ definition: 'a timepiece' }, { definition: null }] };
  expect((await reading.moves.next()).value).toEqual([{ changes: served }]);
  expect(reading.view()).toEqual(served);
});

describe('a race of 40,000 moves', () => {
  let history;
  beforeAll(async () => {
    history = await startHistory();
    const moves = Array.from({ length: 40_000 }, (_, at) => ({ playerId: 'ada', changes: { at } }));
    await history.store(boardRecord({ ada: 9000 }, { id: 'long', moves }));
  });
  afterAll(() => history.close());

  test('is sent in small pieces, and not again to who has it', async () => {
    const { body, headers } = await history.get('/history/long');
    expect([body.moves.length, body.view.at]).toEqual([40_001, 39_999]);
    expect(headers['transfer-encoding']).toBe('chunked');
    await history.http.get('/api/v1/history/long').set('If-None-Match', headers.etag).expect(304);
  });

  test('reaches the coach without its moves', async () => {
    const token = bearer(await history.tokens.forService());
    const { body } = await history.http.get('/internal/history/long').set(token);
    expect([body.moves, body.view.at]).toEqual([undefined, 39_999]);
  });

  test('a delivery is held to what game-service sends', async () => {
    const games = Array.from({ length: 51 }, () => boardRecord({ ada: 9000 }));
    expect((await history.deliver(games)).body.detail).toMatch(/at most 50 items/);
  });
});
