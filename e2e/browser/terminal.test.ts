import { named, serveHere } from '../../frontend/src/testing/set-up';
import { playInTerminal } from '../testing/terminal';
import { join } from './testing/online';
import { button, guess, press, sees, submitWord } from './testing/player';

test('a match with a terminal on one side and a browser on the other', async () => {
  const { url } = await serveHere();
  const ann = playInTerminal(['--server', url], { options: { name: 'Ann', rounds: 2 } });
  await ann.answer('Quit', '1', '3', '1');
  const [link] = await ann.sees(/http\S+\/rooms\/\w+/);

  const bob = await join(link, 'Bob');
  await ann.answer(/Team 2 +Bob/, '1');
  await ann.answer(/Round 1 of 2 +1:[23]\d[^]*Pick a secret word/, 'clock');
  await guess(bob, 'c');
  await ann.sees(/C _ _ C _[^]*Lives: 2 of 3[^]*Bob is crossing out letters\./);
  await guess(bob, 'lo');
  await ann.sees(/Hanged\. Bob scores 0 points\.[^]*Fair play/);

  await submitWord(bob, 'clock');
  await ann.answer('Pick a letter that is not in the word.', ...'abdefghijmnpqrstuvw');
  await ann.answer('1 Bank: 3 points', '2', ...'xyz');
  await ann.sees(/Royal Sweep\. You score 10 points\.[^]*You win!/);
  await sees(bob, 'Royal Sweep');
  await press(button(bob, 'See the result'));
  await sees(bob, `${named('Ann')} wins!`);

  await press(button(bob, 'Rematch'));
  await ann.answer('The other side wants a rematch!', '1');
  await ann.sees('Bob is choosing a word.');
  expect(await ann.quit()).toBe(130);
});
