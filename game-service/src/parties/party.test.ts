import { advanced, afterOutage, newParty, ordered, pauseMs, revealed } from './party';

const [ada, ben, cat] = ['ada', 'ben', 'cat'].map((key) => ({
  key,
  isHere: true,
  hasFinished: false,
}));
const done = (player) => ({ ...player, hasFinished: true });
const gone = (player) => ({ ...player, isHere: false });

/** Takes every step that is due. */
function run(party, { players = [ada, ben, cat], hostIsHere = true, out = [], ...rest } = {}) {
  const given = { company: { players, hostIsHere, out }, wordCount: 3, dealt: 0, now: 0, ...rest };
  const next = advanced(party, given);
  return next === party ? party : run(next, { players, hostIsHere, out, ...rest });
}

const begun = (source, how) => run(newParty('ROOM', { source, wordSeconds: 100 }, 0), how);
const order = (party, what, seen = {}) => ordered(party, what, seen).value;
const open = begun('dictionary');
const shown = revealed(order(open, 'reveal'));

test('everybody with a seat has the first word, even one who is away', () => {
  expect(begun('dictionary', { players: [ada, gone(ben)] })).toMatchObject({
    phase: 'guessing',
    number: 1,
    guessers: ['ada', 'ben'],
    deadline: 100_000,
  });
});

test.each([
  ['one still guesses', [done(ada), done(ben), cat], 0, 'guessing'],
  ['all have finished', [done(ada), done(ben), done(cat)], 0, 'ending'],
  ['the last has dropped out', [done(ada), done(ben), gone(cat)], 0, 'ending'],
  ['the last has left', [done(ada), done(ben)], 0, 'ending'],
  ['only a latecomer is left', [done(ada), { ...cat, key: 'dan' }], 0, 'ending'],
  ['all have dropped out', [gone(ada), gone(ben), gone(cat)], 0, 'guessing'],
  ['time is nearly up', [ada, ben, cat], 99_999, 'guessing'],
  ['time is up', [ada, ben, cat], 100_000, 'ending'],
])('a word, when %s', (_case, players, now, phase) => {
  expect(run(open, { players, now }).phase).toBe(phase);
});

test('a latecomer has the next word, and not this one', () => {
  const players = [ada, ben, cat, { ...ada, key: 'dan' }];
  expect(run(open, { players }).guessers).toEqual(['ada', 'ben', 'cat']);
  expect(run(order(shown, 'next'), { players }).guessers).toEqual(['ada', 'ben', 'cat', 'dan']);
});

test('a revealed word waits for a host who is here, and moves on by itself without them', () => {
  expect(run(shown, { now: 10 ** 9 })).toBe(shown);
  const left = run(shown, { hostIsHere: false });
  expect(left).toMatchObject({ phase: 'revealed', deadline: pauseMs });
  expect(run(left, { now: pauseMs })).toMatchObject({ phase: 'revealed', deadline: null });
  expect(run(left, { hostIsHere: false, now: pauseMs })).toMatchObject({
    phase: 'guessing',
    number: 2,
  });
});

test('an empty room uses up no words', () => {
  expect(run(shown, { hostIsHere: false, players: [gone(ada)], now: 10 ** 9 })).toBe(shown);
});

test('"next" during a word reveals it first, and does nothing the second time', () => {
  const once = order(open, 'next', { after: 1 });
  expect(run(order(once, 'next', { after: 1 }))).toEqual({ ...once, phase: 'ending' });
  const second = run(revealed(once));
  expect(second).toMatchObject({ phase: 'guessing', number: 2, revealed: 1 });
  expect(order(second, 'next', { after: 1 })).toBe(second);
});

test('after the last word the party is over', () => {
  const over = run(order(shown, 'next'), { wordCount: 1 });
  expect(over).toMatchObject({ phase: 'over', number: 1, revealed: 1 });
  expect(ordered(over, 'next', {}).ok).toBe(false);
  expect(order(over, 'next', { after: 1 })).toBe(over);
});

test.each([
  ['its room closes', (party) => run(party, { company: null })],
  ['its host ends it', (party) => run(order(party, 'end'))],
])('when %s, an open word still counts', (_case, stop) => {
  expect(stop(open).phase).toBe('ending');
  expect(stop(revealed(stop(open)))).toMatchObject({ phase: 'over', revealed: 1 });
  expect(stop(begun('players'))).toMatchObject({ phase: 'over', revealed: 0 });
});

describe('where the players give the words', () => {
  const first = begun('players');
  const following = (party, how) =>
    run(revealed(order(run(party, { dealt: party.number }), 'next')), {
      dealt: party.number,
      wordCount: 9,
      ...how,
    });

  test('all but the wordmaster guess', () => {
    expect(first).toMatchObject({ phase: 'choosing', wordmaster: 'ada', deadline: 60_000 });
    expect(run(first, { dealt: 1 })).toMatchObject({ phase: 'guessing', guessers: ['ben', 'cat'] });
  });

  test('each has a turn before anybody has a second, and who was away has theirs later', () => {
    const second = following(first, { players: [ada, gone(ben), cat] });
    const third = following(second);
    expect([second, third, following(third)].map((one) => one.wordmaster)).toEqual([
      'cat',
      'ben',
      'ada',
    ]);
  });

  test.each([
    ['is late', first, { now: 60_000 }],
    ['has dropped out', first, { players: [gone(ada), ben, cat] }],
    ['has been removed', first, { players: [ben, cat] }],
    ['is skipped', order(first, 'next'), {}],
  ])('the server deals for a wordmaster who %s', (_case, party, how) => {
    expect(run(party, how)).toMatchObject({ phase: 'choosing', wordmaster: null, deadline: null });
  });

  test('a skip that comes after the word does not end it', () => {
    const guessed = run(first, { dealt: 1 });
    expect(order(guessed, 'next', { after: 1, phase: 'choosing' })).toBe(guessed);
  });
});

test.each([
  ['a minute is given back', { from: 10_000, until: 70_000 }, 160_000],
  ['there is time to come back', { from: 99_000, until: 500_000 }, 530_000],
  ['of unknown length gives the whole time again', { from: null, until: 70_000 }, 170_000],
])('an outage: %s, once', (_case, outage, deadline) => {
  const excused = afterOutage(open, outage, outage.until);
  expect(excused.deadline).toBe(deadline);
  expect(afterOutage(excused, outage, outage.until + 1)).toBe(excused);
});
