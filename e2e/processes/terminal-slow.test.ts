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

test('the games that wait come with their time left, the most urgent first, and one turn leads to the next', async () => {
  const { url } = await serveHere();
  const home = homeWith({ name: 'Ann' });
  const ann = playInTerminal(['--server', url], { home });
  await ann.sees('Unfinished games');
  for (const [name, days] of [
    ['Bob', 1],
    ['Cy', 7],
  ]) {
    const { body } = await savedGuest(home, url).post('/invitations', { kind: 'hangman', days });
    await (await guest(url, name)).post(`/invitations/${body.id}/accept`).expect(201);
  }

  ann.type('1', '0');
  await ann.answer('Your turn (2)', '7');
  await ann.answer(/Bob +Your turn · (1 day|23 hours) left\n.*Cy +Your turn · (7|6) d/, '1');
  await ann.answer('secret word', 'clock');
  await ann.answer(/Bob is guessing[^]*1 Next game \(1\)/, '1');
  await ann.answer('secret word', 'planet');
  await ann.sees('Cy is guessing');
  expect(ann.screen()).not.toContain('Next game');
  ann.type('0', '7');
  await ann.sees(/Their turn\n.*Their turn/);
  expect(await ann.quit()).toBe(130);
});
