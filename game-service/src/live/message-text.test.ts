import { textOf } from './message-text';

const trap = '"rounds":[]';

test.each([[[]], [[{ word: 'clock' }]], [[{ word: 'clock', definition: trap }, { word: 'été' }]]])(
  'a match with the rounds %j is written as plain JSON has it',
  (rounds) => {
    const view = { tiebreak: { rounds: [] }, rounds, secret: trap };
    const game = { kind: 'reverse-hangman', settings: { rounds: 4 }, view, suggestions: [trap] };
    const message = { type: 'game', game, now: '2026-01-01T00:00:00.000Z' };
    expect([textOf(message), textOf(message)]).toEqual(Array(2).fill(JSON.stringify(message)));
  },
);
