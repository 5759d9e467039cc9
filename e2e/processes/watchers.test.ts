import { bytesOf } from '../../game-service/src/live/message-text';
import { ada, ben, cy, engineForTests } from '../testing/engine';
import { word } from '../testing/players';

const site = await engineForTests();

test('all who see the same are sent the same bytes, and the secret is in no others', async () => {
  await site.sitDown('reverse-hangman', [[ada], [ben, cy]]);
  const stranger = { id: 'id-of-dan', name: 'Dan', guest: true };
  const sent = [];
  for (const [id, player] of [ada, ben, cy, stranger, null, null].entries()) {
    const send = (message) => message.type === 'game' && (sent[id] = bytesOf(message));
    await site.feed(site.id, { id: String(id), player, send });
  }
  await site.play(ada, word('clock'));

  expect(sent.map((bytes) => sent.indexOf(bytes))).toEqual([0, 1, 1, 3, 3, 3]);
  expect(sent.filter((bytes) => bytes.includes('clock'))).toEqual([sent[0]]);
});
