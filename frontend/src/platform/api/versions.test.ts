import { afterAnswer, afterPush } from './versions';

test.each([
  [1, 'known', 'known'],
  [2, 'news', 'known'],
  [3, 'news', 'news'],
])('version %i after version 2: by socket %s, as an answer %s', (version, pushed, answered) => {
  const known = { version: 2, name: 'known' };
  const news = { version, name: 'news' };
  expect([afterPush(known, news).name, afterAnswer(known, news).name]).toEqual([pushed, answered]);
});
