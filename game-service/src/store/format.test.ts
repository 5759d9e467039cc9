import { parseDocument, parseGame } from './format';

test.each([
  [
    { roomCode: 'ABCDEF', ranked: false, listed: true },
    null,
    { type: 'room', id: 'ABCDEF' },
    false,
    true,
  ],
  [
    { roomCode: null, ranked: true, listed: true },
    null,
    { type: 'queue', id: 'hashi' },
    true,
    true,
  ],
  [null, '2026-12-24', { type: 'daily', id: '2026-12-24' }, false, false],
  [null, null, null, false, false],
])(
  'a released game with the venue %j and the date %s has the origin %j',
  (venue, daily, origin, ranked, listed) => {
    const rest = { format: 1, kind: 'hashi', daily, state: {} };
    expect(parseGame(JSON.stringify({ ...rest, venue }))).toEqual({
      ...rest,
      origin,
      ranked,
      listed,
    });
  },
);

test("a slur that one of the first release's games holds as a meaning is left out", () => {
  const stored = (definition) => ({ rounds: [{ secret: { word: 'taco', definition } }] });
  const read = (state) => parseGame(JSON.stringify({ format: 1, venue: null, state })).state;
  expect(read(stored('(ethnic slur) offensive term for a person'))).toEqual(stored(null));
  expect(read(stored('a folded tortilla'))).toEqual(stored('a folded tortilla'));
});

test.each([
  ['ghost', { minLength: 3 }, { minLength: 3, vocabulary: 'full' }],
  ['ghost', { vocabulary: 'everyday' }, { vocabulary: 'everyday' }],
  ['hangman', {}, {}],
])('a game or a room of %s that was stored with %j goes on with %j', (kind, settings, read) => {
  const value = { format: 1, kind, settings };
  expect(parseGame(JSON.stringify({ ...value, venue: null, state: {} })).settings).toEqual(read);
  expect(parseDocument(JSON.stringify({ collection: 'room', value })).value.settings).toEqual(read);
});
