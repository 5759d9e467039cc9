import { hangmanContract } from '@reverse-hangman/shared/games/hangman/contract';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { pick, seededRandom } from '../random';
import { rules } from './rules';
import { table } from './testing/table';

const secrets = [
  ['en', 'banana'],
  ['en', "it's ice-cream"],
  ['de', 'größe'],
  ['he', 'שלום'],
];

test('in random games, each move does to lives and blanks what the rules say', () => {
  const seen = new Set();
  for (let seed = 0; seed < 120; seed++) {
    const random = seededRandom(seed);
    const [language, word] = pick(secrets, random);
    const game = table(word, { language, powerUps: true, lives: 1 + (seed % 12) }, seed);
    const { letters, cells } = game.state.stage.round.secret;

    while (!game.result()) {
      const before = game.view();
      const pool = random() < 0.6 ? letters : alphabetOf(language).letters;
      const letter = pick(
        pool.filter((one) => !before.guessed.includes(one)),
        random,
      );
      const atBoxes = before.phase === 'boxes';
      game.play(atBoxes ? { type: 'box', box: 1 + (seed % 9) } : { type: 'guess', letter });
      game.become(JSON.parse(JSON.stringify(game.state)));

      const after = hangmanContract.view.parse(game.view());
      const effects = atBoxes ? after.opened.effects : [];
      const hurt = atBoxes
        ? effects.includes('life-lost')
        : !letters.includes(letter) && !before.protected;
      const hidden = cells.filter((_cell, place) => after.pattern[place] === null);
      expect({
        lives: after.lives,
        over: after.phase === 'over',
        earlier: after.guessed.slice(0, before.guessed.length),
        unusedInWord: letters.filter((one) => !after.guessed.includes(one)),
      }).toEqual({
        lives: before.lives - hurt + effects.includes('extra-life'),
        over: after.lives === 0 || hidden.length === 0,
        earlier: before.guessed,
        unusedInWord: letters.filter((one) => hidden.includes(one)),
      });
      for (const happened of [...effects, after.outcome]) seen.add(happened);
    }
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(['fill-blank', 'extra-life', 'vowels', 'shield', 'solved', 'hanged']),
  );
});

test('games that differ only in the word and the boxes look the same until their time', () => {
  const [one, other] = ['clock', 'check'].map((word) => table(word).superBlankAt(0));
  const alike = () => {
    for (const viewer of [1, 'spectator']) expect(one.view(viewer)).toEqual(other.view(viewer));
    expect({ ...one.view(0), secret: 'check' }).toEqual(other.view(0));
  };
  alike();
  for (const game of [one, other]) game.guess('zkc');
  other.withStage({ boxes: Array(9).fill('shield') });
  alike();

  const { boxes } = one.state.stage;
  expect(one.play({ type: 'box', box: 4 }).view(1).opened.contents).toEqual(boxes);
  expect(rules.view(rules.resign(one.state, 1), 1).word).toBe('clock');
});
