import { readFileSync } from 'node:fs';
import { parseLexicon } from '../../lexicon';
import { table } from '../testing/table';
import { hintFor } from './hint';
import { mistakeIn } from './lessons';
import { mistakesIn } from './mistakes';
import { examplesOf, reviewRound } from './review';
import { sumUp } from './summary';

const english = parseLexicon(readFileSync('dist/dictionaries/en/lexicon.tsv', 'utf8'));

function review(match) {
  if (match.view().rounds.length === 0) match.resign(1);
  return reviewRound(match.view(), 0, english);
}

/** `__z_`, two lives, and only a h k l q v x y unguessed. */
const hazyOrLazy = (word = 'hazy') => table().choose(word).guess('zbcdefgijmnoprstuw');

test.each([
  ['h', 2, 0.5, 'best'],
  ['l', 2, 0.5, 'best'],
  ['a', 1, 1, 'blunder'],
  ['y', 1, 1, 'blunder'],
])('with hazy or lazy left, %s is worth %d', (letter, expectedPoints, risk, verdict) => {
  expect(review(hazyOrLazy().guess(letter)).guesses.at(-1)).toMatchObject({
    wordsLeft: 2,
    likelyWords: ['lazy', 'hazy'],
    expectedPoints,
    bestPoints: 2,
    pointsLost: 2 - expectedPoints,
    risk,
    verdict,
  });
});

test('a rote letter is good, and never the best', () => {
  const { guesses } = review(hazyOrLazy().guess('k'));
  const rote = { verdict: 'good', mistake: null };
  expect(guesses[0]).toMatchObject({ letter: 'z', rote: 'opening', ...rote });
  expect(guesses.at(-1)).toMatchObject({ letter: 'k', rote: 'equal', pointsLost: 0, ...rote });
  expect(review(hazyOrLazy().guess('h')).guesses.at(-1).rote).toBeNull();
  const lifeToSpare = review(table().choose('jukebox').guess('jxk')).guesses.at(-1);
  expect(lifeToSpare).toMatchObject({ hit: true, rote: 'equal', ...rote });
});

test.each([
  ['risky-opening', () => table().choose('clock').guess('e')],
  ['likely-letter', () => hazyOrLazy().guess('a')],
  ['early-bank', () => hazyOrLazy().guess('h').bank()],
  ['against-odds', () => table().choose('bake').guess('aedghijnopqsuvxyzrc').goOn()],
])('a mistake of the kind %s', (kind, play) => {
  const match = play();
  const round = review(match);
  expect(mistakesIn(match.view(), round).at(-1).kind).toBe(kind);
});

test.each([
  ['passed-sure-letter', 0.3, 0],
  ['riskier-letter', 0.3, 0.1],
  ['missed-information', 0.1, 0.5],
])('once letters show, it is %s to risk %d where the best risks %d', (kind, risk, bestRisk) => {
  expect(mistakeIn({ risk, bestRisk }, { lives: 2, maxLives: 3, doubled: false })).toBe(kind);
});

test('nobody is told to spend their last life', () => {
  const lastLife = { lives: 1, maxLives: 3, doubled: true };
  expect(mistakeIn({ risk: 0.4, bestRisk: 0.6 }, lastLife)).toBe('likely-letter');
});

test('a mistake comes with the words that speak against it, and the board as it was', () => {
  const match = hazyOrLazy();
  const atGuess = match.view(1);
  const round = review(match.guess('a').goOn());
  expect(round.guesses.at(-1).wordsWithLetter).toEqual(['lazy', 'hazy']);
  expect(round.decision.likelyWords).toEqual(['lazy', 'hazy']);

  const banked = hazyOrLazy().guess('h');
  const settled = banked.view(1);
  const early = review(banked.bank());
  const viewsIn = (...reviewed) => mistakesIn(...reviewed).map(({ view }) => view);
  expect(viewsIn(match.view(), round)).toContainEqual({ ...atGuess, commitment: '' });
  expect(viewsIn(banked.view(), early).at(-1)).toEqual({ ...settled, commitment: '' });
});

test('banking a sure clean sweep is a blunder, and continuing is right', () => {
  const settled = () => hazyOrLazy().guess('h');
  const worths = { best: 'continue', bankPoints: 1, continuePoints: 2, afterGuesses: 19 };
  expect(review(settled().bank()).decision).toMatchObject({
    ...worths,
    choice: 'bank',
    pointsLost: 1,
  });
  expect(review(settled().goOn()).decision).toMatchObject({ ...worths, verdict: 'best' });
  expect(review(settled()).decision).toBeNull();
});

test('words with the same letters are a sure sweep, even on the last life', () => {
  const anagrams = parseLexicon('form\t0\t1\nfrom\t0\t1');
  const match = table().choose('form').guess('fmabcdeghijklnpqstu').goOn().resign(1);
  expect(reviewRound(match.view(), 0, anagrams).decision).toMatchObject({
    wordsLeft: 2,
    continuePoints: 2,
    verdict: 'best',
  });
});

test('banking is right when the last life would hang on a guess among many', () => {
  const round = review(table().choose('bake').guess('aedghijnopqsuvxyzrc').bank());
  expect(round.decision).toMatchObject({ choice: 'bank', best: 'bank', verdict: 'best' });
  expect(round.decision.continuePoints).toBeLessThan(1);
  expect(round.difficulty.lookAlikes).toContain('make');
});

test('expected points, losses and luck add up to what was scored', () => {
  const { guesses, decision, points, accuracy } = review(
    table().choose('clock').guess('zoabdefghijmnwxycvt').bank(),
  );
  const change = guesses.reduce(
    (sum, guess) => sum + guess.luck - guess.pointsLost,
    -decision.pointsLost,
  );
  expect(guesses[0].bestPoints + change).toBeCloseTo(points);
  expect(guesses.map(({ wordsLeft }) => wordsLeft)).toEqual(
    guesses.map(({ wordsLeft }) => wordsLeft).sort((a, b) => b - a),
  );
  const kept = guesses.reduce(
    (share, guess) => (share * guess.expectedPoints) / guess.bestPoints,
    100,
  );
  expect(accuracy).toBeCloseTo(kept / Math.max(decision.continuePoints, 1));
});

test('the turning point is the costliest mistake, in plain words', () => {
  const round = review(table().choose('planets').guess('qzxjkvwfybhgm').bank());
  const { turningPoint, accuracy } = sumUp([round], [0, 1]);
  expect(sumUp([round], [0]).turningPoint).toBeNull();
  expect(turningPoint).toMatchObject({ round: 1, guess: null, cause: 'mistake' });
  expect(turningPoint.text).toMatch(/^In round 1, banking gave away \d\.\d points on average\.$/);
  expect(accuracy[0]).toBeNull();
});

test('a word with many look-alikes is harder than one of everyday letters', () => {
  const [crowded, plain] = ['batch', 'relation'].map(
    (word) => review(table().choose(word)).difficulty,
  );
  expect(crowded.expertPoints).toBeLessThanOrEqual(2);
  expect(plain.rating).toBe('gentle');
});

test.each(['xyzzq', 'well-fed'])(
  '%s, which the lexicon lacks, is reviewed all the same',
  (word) => {
    expect(
      review(table().choose(word).guess('zl')).guesses.map(({ wordsLeft }) => wordsLeft > 0),
    ).toEqual([true, true]);
  },
);

test('a hint spends a life on purpose once the safe letters are gone, and is the same for either word', () => {
  const hints = ['hazy', 'lazy'].map((word) =>
    hintFor(hazyOrLazy(word).guess('k').goOn().guess('qvx').view(1), english),
  );
  expect(hints[0]).toEqual({
    move: { type: 'guess', letter: expect.stringMatching(/h|l/) },
    reason: 'information',
    wordsLeft: 2,
    risk: 0.5,
    expectedPoints: 2,
  });
  expect(hints[1]).toEqual(hints[0]);
  expect(hintFor(hazyOrLazy().view(1), english)).toMatchObject({ reason: 'safe', risk: 0 });
  expect(hintFor(hazyOrLazy().guess('k').view(1), english).move).toEqual({ type: 'continue' });
});

test('a hint owns up when no word fits', () => {
  expect(hintFor(table().choose('xyzzq').guess('zq').view(1), english).reason).toBe('unknown-word');
});

test('no word that may offend is given as an example', () => {
  const { guesses, difficulty } = review(table().choose('shin').guess('hiz'));
  const examples = [...guesses.flatMap((guess) => guess.likelyWords), ...difficulty.lookAlikes];
  expect(difficulty.lookAlikes).toContain('ship');
  expect(examples).not.toContain('shit');
  expect(
    examplesOf(
      english.withShape(4, 4).filter(({ letters }) => /^shi[pt]$/.test(letters)),
      'shin',
    ),
  ).toEqual(['ship']);
});

test('a letter with next to no risk is no error', () => {
  const harmless = review(table().choose('clock').guess('zoabdefghijmn')).guesses.filter(
    ({ risk }) => risk < 0.002,
  );
  expect(harmless.map(({ letter }) => letter)).toContain('m');
  expect(Math.max(...harmless.map(({ pointsLost }) => pointsLost))).toBeLessThan(0.02);
});

test('running out of time throws the round away, and a tiebreak is luck', () => {
  const late = review(hazyOrLazy().timeOut());
  expect(late).toMatchObject({ accuracy: 0, ending: { cause: 'timeout', points: -2 } });
  expect(sumUp([late], [1]).turningPoint).toMatchObject({ cause: 'timeout', guess: null });

  const tied = table()
    .choose('clock')
    .guess('clabdefghijmnpqrsto')
    .throw(0, 'rock')
    .throw(1, 'paper');
  expect(review(tied).ending).toEqual({ cause: 'tiebreak', points: 0.5 });
});
