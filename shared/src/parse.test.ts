import { newGameSchema } from './contracts/game';
import { pageQuerySchema } from './contracts/page';
import { newRoomSchema, roomEditSchema } from './contracts/room';
import { wordQuerySchema } from './contracts/words';
import { gameContracts } from './games/registry';
import { parse } from './parse';

test.each([
  ['kind: is required; opponent: is required.', newGameSchema, {}],
  ['body: must be an object.', newGameSchema, []],
  [
    'opponent: must be "computer", "local" or "none".',
    newGameSchema,
    { kind: 'ghost', opponent: 'Ben' },
  ],
  [
    'body: takes no "pasword", but "kind", "settings", "visibility", "password" or "party".',
    newRoomSchema,
    { kind: 'ghost', pasword: 'sesame' },
  ],
  ['password: must have at least 1 character.', roomEditSchema, { password: '' }],
  ['word: must have at most 64 characters.', wordQuerySchema, { word: 'a'.repeat(65) }],
  ['word: must be text.', wordQuerySchema, { word: 7 }],
  ['limit: must be at most 100.', pageQuerySchema, { limit: '500' }],
  ['limit: must be a whole number.', pageQuerySchema, { limit: '1.5' }],
  [
    'limt: is unknown to this request, which takes "cursor" or "limit".',
    pageQuerySchema,
    { limt: '5' },
  ],
  [
    'toString: is unknown to this request, which takes "cursor" or "limit".',
    pageQuerySchema,
    { toString: '' },
  ],
  ['mark: is unknown to this request.', gameContracts.hashi.move, { type: 'hint', mark: [] }],
  [
    'marks.0.count: is unknown to this request.',
    gameContracts.hashi.move,
    { type: 'hint', marks: [{ from: [0, 0], to: [2, 0], count: 1 }] },
  ],
  [
    'type: must be "word", "guess", "solve" or "box".',
    gameContracts.hangman.move,
    { type: 'gues' },
  ],
])('%s', (detail, schema, input) => {
  expect(() => parse(schema, input)).toThrow(
    expect.objectContaining({ code: 'invalid-request', message: detail }),
  );
});
