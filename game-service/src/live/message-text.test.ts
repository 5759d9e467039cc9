import { textOf } from './message-text';

const trap = '"rounds":[]';

test.each([[[]], [[{ word: 'clock' }]], [[{ word: 'clock', definition: trap }, { word: 'été' }]]])(
  'a match with the rounds %j reads back as it was',
  (rounds) => {
    const view = { tiebreak: { rounds: [] }, rounds, secret: trap };
    const seats = [{ players: [{ name: trap }] }];
    const game = { id: 'g', seats, settings: { rounds: 4 }, view, suggestions: [trap] };
    const message = { type: 'game', game, now: '2026-01-01T00:00:00.000Z' };
    expect([textOf(message), textOf(message)].map((text) => JSON.parse(text))).toEqual([
      message,
      message,
    ]);
  },
);
