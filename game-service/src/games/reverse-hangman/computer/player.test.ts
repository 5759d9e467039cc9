import { readFileSync } from 'node:fs';
import { levels } from '@reverse-hangman/shared/games/levels';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { parseLexicon } from '../../lexicon';
import { pick, seededRandom } from '../../random';
import { hasPlayableCount } from '../secret';
import { table } from '../testing/table';
import { computerGuesser, computerMove } from './player';
import { rehearse } from './rehearsal';

const english = parseLexicon(readFileSync('dist/dictionaries/en/lexicon.tsv', 'utf8'));
const common = new Set(english.pickable.map((entry) => entry.letters));
const computer = (level, lexicon = english, seed = 1) => ({
  level,
  random: seededRandom(seed),
  lexicon: () => lexicon,
  recentWords: [],
});
const knowing = (words) =>
  parseLexicon(
    Object.entries(words)
      .map(([word, rarity]) => `${word}\t${rarity}\t1`)
      .join('\n'),
  );

function playOut(match, player, until) {
  while (!until()) {
    const [seat] = match.toMove();
    const move = computerMove(match.view(seat), player);
    if (move.type === 'word') match.choose(move.word);
    else match.play(move, seat);
  }
  return match.view();
}

test.each(levels)(
  '%s plays both roles of a long match, on common words that it does not repeat',
  (level) => {
    const rounds = level === 'expert' ? 4 : 20;
    const match = table({ rounds, tiebreaker: 'random' });
    const words = playOut(match, computer(level), match.result).rounds.map((round) => round.word);

    expect(new Set(words).size).toBe(rounds);
    expect(words.filter((word) => !common.has(word))).toEqual([]);
    expect(words.filter((word) => new Set(word).size < 4 || new Set(word).size > 8)).toEqual([]);
  },
);

test('each level scores more than the one below it', () => {
  const random = seededRandom(2);
  const playable = english.pickable.filter(({ letters }) =>
    hasPlayableCount(new Set(letters).size),
  );
  const words = Array.from({ length: 150 }, () => pick(playable, random).letters);
  const [easy, medium, hard] = ['easy', 'medium', 'hard'].map((level) => {
    const guesser = computerGuesser(computer(level));
    return (
      words.reduce((sum, word) => sum + rehearse(word, alphabetOf('en'), guesser), 0) / words.length
    );
  });
  expect(easy).toBeLessThan(medium);
  expect(medium).toBeLessThan(hard);
  expect(hard).toBeGreaterThan(2.2);
});

test('hard takes the risk that only a rare word holds', () => {
  const match = table().choose('hazy').guess('bcdefgijmnoprstuwkq').goOn().guess('vx');
  const guessAmong = (words) =>
    computerMove(match.view(1), computer('hard', knowing(words))).letter;
  expect(guessAmong({ hazy: 0, lazy: 5 })).toBe('l');
  expect(guessAmong({ hazy: 5, lazy: 0 })).toBe('h');
});

test('hard goes on when it knows the word, and banks when the last life hangs on a guess among four', () => {
  const match = table().choose('bake').guess('aedfghijnopqrsuvwxy');
  const decisionAmong = (words) =>
    computerMove(match.view(1), computer('hard', knowing(words))).type;
  expect(match.view()).toMatchObject({ phase: 'deciding', lives: 1 });
  expect(decisionAmong({ bake: 0 })).toBe('continue');
  expect(decisionAmong({ bake: 0, cake: 0, lake: 0, make: 0 })).toBe('bank');
});

test.each([
  ['hard', 'xyzzq'],
  ['hard', 'well-fed'],
  ['expert', 'xyzzq'],
  ['expert', 'well-fed'],
])('%s plays on to the end when the word is %s, which it does not know', (level, word) => {
  const match = table().choose(word);
  expect(playOut(match, computer(level), () => match.view().rounds.length > 0).rounds[0].word).toBe(
    word,
  );
});

test.each(levels)('%s does not choose a word that the player has had lately', (level) => {
  const lexicon = knowing({ clock: 0, house: 0, bread: 0 });
  const player = { ...computer(level, lexicon), recentWords: ['clock', 'bread'] };
  expect(computerMove(table().view(0), player)).toEqual({ type: 'word', word: 'house' });
});
