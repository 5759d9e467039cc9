import { commandOf, travelOf } from './keys';

test.each([
  [{ key: 'ArrowUp' }, { type: 'go', way: 'up' }],
  [
    { key: 'ArrowUp', shiftKey: true },
    { type: 'build', way: 'up' },
  ],
  [{ key: 'X' }, { type: 'pick', tool: 'mark' }],
  [{ key: 'z', metaKey: true }, 'undo'],
  [{ key: 'Z', metaKey: true, shiftKey: true }, 'redo'],
  [{ key: 'y', ctrlKey: true }, 'redo'],
  [{ key: 'ArrowLeft', altKey: true }, undefined],
  [{ key: '+', ctrlKey: true }, undefined],
  [{ key: 'r', ctrlKey: true }, undefined],
  [{ key: 'Tab' }, undefined],
])('%j means %j', (key, meaning) => {
  expect(commandOf(key) ?? travelOf(key)).toEqual(meaning);
});
