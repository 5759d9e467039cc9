import { ada, ben, cy, engineForTests } from '../testing/engine';
import { word } from '../testing/players';

const site = await engineForTests();

test('all who see the same are sent one message, and the secret is in no other', async () => {
  await site.sitDown('reverse-hangman', [[ada], [ben, cy]]);
  const stranger = { id: 'id-of-dan', name: 'Dan', guest: true };
  const sent = [];
  for (const [id, player] of [ada, ben, cy, stranger, null, null].entries()) {
    const send = (message) => message.type === 'game' && (sent[id] = message);
    await site.engine.feed(site.id, { id: String(id), player, send });
  }
  await site.play(ada, word('clock'));

  expect(sent.map((message) => sent.indexOf(message))).toEqual([0, 1, 1, 3, 3, 3]);
  expect(sent.filter((message) => JSON.stringify(message).includes('clock'))).toEqual([sent[0]]);
});
