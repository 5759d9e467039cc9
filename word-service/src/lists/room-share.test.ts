import { testKit } from '@reverse-hangman/shared/node/testing/kit';
import { shareRoom } from './own-lists';

const mb = 2 ** 20;

test('an address that has had its share stores small lists still, and big ones the next day', async () => {
  const take = shareRoom(1024 * mb, testKit({ rateLimited: true }));
  await take('school', 256 * mb);
  await expect(take('school', mb)).rejects.toThrow(/Try again in 86\d{3} s/);
  await expect(take('school', 30_000)).resolves.toBeUndefined();
});
