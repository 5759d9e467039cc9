import { guest, guesses } from '../testing/players';
import { serveHere } from '../testing/server';
import { homeWith, playInTerminal, savedGuest } from '../testing/terminal';

test('the terminal resumes a slow game, shows its days, and follows the other player', async () => {
  const { url } = await serveHere();
  const home = homeWith({ name: 'Ann' });
  const ann = playInTerminal(['--server', url], { home });
  const [, resume] = await ann.sees(/(\d) +Unfinished games/);
  const { body: invitation } = await savedGuest(home, url)
    .post('/invitations', { kind: 'hangman', days: 3 })
    .expect(201);
  const bob = await guest(url, 'Bob');
  const { body: game } = await bob.post(`/invitations/${invitation.id}/accept`).expect(201);

  ann.type(resume);
  await ann.answer(/against Bob.*Your turn/, '1');
  await ann.answer(/(3 days|2 d 23 h)[^]*secret word/, 'clock');
  await ann.sees('Bob is guessing');
  await bob.play(game, guesses('clok'));
  await ann.sees(/Bob found the word![^]*\b0 /);
  expect(ann.screen()).not.toContain('Play again');
  expect(await ann.quit()).toBe(130);
});
