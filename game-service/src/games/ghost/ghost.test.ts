import { ghostContract } from '@reverse-hangman/shared/games/ghost/contract';
import { ghostTraits } from '@reverse-hangman/shared/games/ghost/traits';
import { orThrow } from '@reverse-hangman/shared/result';
import fc from 'fast-check';
import { parseLexicon } from '../lexicon';
import { pick, seededRandom } from '../random';
import { solutionFor, writeBook } from './book';
import { chooseLetter } from './computer';
import { ghost } from './game';
import { winningLetters } from './solution';

const lexiconOf = (words) =>
  parseLexicon(words.map((word) => `${word}\t${word === 'catacomb' ? 4 : 0}\t1`).join('\n'));
const solutionOf = (words, minLength, players) =>
  solutionFor(
    writeBook(lexiconOf(words), { minLength, vocabulary: 'full', maxPlayers: players }),
    players,
  );
const few = lexiconOf(['cat', 'cats', 'catch', 'catacomb', 'dogs', 'dodge']);

/** A match to tell a story on, in which the lexicon is consulted on the spot. */
async function table(settings = {}, computers = [false, false], lexicon = few, origin = 'bundled') {
  const random = seededRandom(1);
  const words = {
    dictionary: async () => ({ language: 'en', name: 'Few', wordCount: 6, origin }),
    check: async (word) => ({ word, definition: `what ${word} means`, offensive: false }),
    study: async (_dictionary, { topic }) => ghost.study(topic, lexicon),
  };
  const context = { random, playerId: 'ada', team: ['ada'] };
  const company = { computers, online: computers.length > 2 };
  const setup = orThrow(
    await ghost.toSetup(ghostContract.settings.parse(settings), words, company),
  );
  const { rules } = ghost;
  const match = {
    state: rules.start(setup, context),
    view: () => ghostContract.view.parse(rules.view(match.state, 'spectator')),
    toMove: () => rules.toMove(match.state),
    result: () => rules.result(match.state),
    attempt: (letter) => ghost.toAction({ type: 'letter', letter }, match.state, words),
    async spell(letters) {
      for (const letter of letters) {
        const action = orThrow(await match.attempt(letter));
        match.state = orThrow(rules.play(match.state, match.toMove()[0], action, context));
      }
      return match;
    },
    resign: (seat) => (match.state = rules.resign(match.state, seat)),
    forfeit: (seat) => (match.state = rules.forfeit(match.state, seat)),
    computers: (level) => {
      const studied = ghost.study(ghost.studyFor(match.state).topic, lexicon);
      const move = () => ghost.computerMove(match.view(), { level, random, studied }).letter;
      return [...new Set(Array.from({ length: 60 }, move))].sort().join('');
    },
    timeOut: () => (match.state = rules.onTimeout(match.state, context)),
  };
  return match;
}

test.each([
  [4, 'cats', 1, 'word', 'cats', { at: 3, winningLetters: ['c'] }],
  [4, 'catch', 0, 'word', 'catch', { at: 0, winningLetters: ['d'] }],
  [3, 'CAT', 0, 'word', 'cat', { at: 0, winningLetters: ['d'] }],
  [4, 'catx', 1, 'dead-end', 'cats', { at: 3, winningLetters: ['c'] }],
  [4, 'dodge', 0, 'word', 'dodge', { at: 2, winningLetters: ['g'] }],
])(
  'at length %i, "%s" loses for seat %i by a %s',
  async (minLength, letters, loser, ending, word, mistake) => {
    const match = await (await table({ minLength })).spell(letters);
    expect(match.view()).toMatchObject({
      fragment: letters.toLowerCase(),
      rounds: [{ loser, ending, word, definition: `what ${word} means`, mistake }],
    });
    expect([match.toMove(), match.result()]).toEqual([
      [],
      { winners: [1 - loser], reason: 'score' },
    ]);
  },
);

test('a round that was lost from the start has no mistake in it', async () => {
  const match = await (await table()).spell('dogs');
  expect(match.view().rounds).toMatchObject([{ loser: 1, players: [0, 1, 0, 1], mistake: null }]);
});

test.each(['ab', '7', '', '-', 'я'])('"%s" is no letter', async (typed) => {
  expect((await (await table()).attempt(typed)).refusal.code).toBe('not-a-letter');
});

test('the starter alternates, and equal losses are a draw', async () => {
  const match = await (await table({ rounds: 2 })).spell('x');
  expect([match.toMove(), match.view()]).toMatchObject([
    [1],
    { round: 2, fragment: '', losses: [1, 0] },
  ]);
  expect((await match.spell('x')).result()).toEqual({ winners: [], reason: 'draw' });
});

test.each([
  ['player', [false, true], 0],
  ['computer', [false, true], 1],
  ['player', [true, false], 1],
  ['computer', [false, false], 0],
])(
  'with the starter "%s" and computers on %j, seat %i starts',
  async (starter, computers, seat) => {
    expect((await table({ starter }, computers)).toMove()).toEqual([seat]);
  },
);

test('of three, five losses put a player out, and the last one left wins', async () => {
  const match = await table({}, [false, false, false]);
  await match.spell('x'.repeat(13));
  expect([match.view(), match.toMove()]).toMatchObject([{ losses: [5, 4, 4], out: [0] }, [1]]);
  await match.spell('cat');
  expect(match.view().players).toEqual([1, 2, 1]);
  expect((await match.spell('s')).result()).toEqual({ winners: [1], reason: 'score' });
});

test('a time-out loses the round, and resigning puts a player out', async () => {
  const match = await (await table({}, [false, false, false])).spell('c');
  match.timeOut();
  await match.spell('d');
  match.resign(2);
  expect([match.view(), match.toMove()]).toMatchObject([
    {
      out: [2],
      rounds: [
        { loser: 1, ending: 'timeout' },
        { loser: 2, ending: 'resignation' },
      ],
    },
    [0],
  ]);
  match.resign(0);
  expect(match.result()).toEqual({ winners: [1], reason: 'resignation' });
});

test('a forfeit costs no round beyond its time-out, and the start passes over the seat', async () => {
  const match = await (await table({}, [false, false, false])).spell('c');
  match.timeOut();
  match.forfeit(1);
  expect([match.view().losses, match.view().out, match.toMove()]).toEqual([[0, 1, 0], [1], [2]]);
  expect((await match.spell('x')).toMove()).toEqual([0]);
});

test('in a ranked game each opening is played from both sides', async () => {
  const match = await table(
    ghostTraits.ranked,
    [false, false],
    lexiconOf(['cats', 'dogs', 'emus', 'foxes']),
  );
  const { rounds } = (await match.spell('zzzzzz')).view();
  const fragments = rounds.map(({ fragment }) => fragment);
  expect(rounds.map(({ players }) => players)).toEqual(
    [0, 1, 0, 1, 0, 1].map((seat) => [null, null, seat]),
  );
  expect(fragments).toEqual([...new Set(fragments)].flatMap((fragment) => [fragment, fragment]));
  expect(match.result().reason).toBe('draw');
});

test('eight take turns, and go on as they become fewer', async () => {
  const match = await (await table({}, Array(8).fill(false))).spell('catacomb');
  expect(match.view().rounds).toMatchObject([{ loser: 7, players: [0, 1, 2, 3, 4, 5, 6, 7] }]);
  for (const seat of [7, 6, 5, 4, 3, 2]) {
    expect(match.computers('expert')).toMatch(/^[cd]+$/);
    match.resign(seat);
  }
  expect((await match.spell('cats')).view().rounds.at(-1).word).toBe('cats');
});

describe('the vocabulary', () => {
  const rarities = { chalk: 2, chal: 5, chalet: 1, chaw: 5, chaws: 4, chay: 5, chazan: 5, hand: 0 };
  const graded = parseLexicon(
    Object.entries(rarities)
      .map(([word, rarity]) => `${word}\t${rarity}\t1`)
      .join('\n'),
  );
  const after = async (letters, settings, origin) =>
    (await table(settings, [false, false], graded, origin)).spell(letters);

  test.each([
    ['chal', undefined, []],
    ['chalk', 'everyday', [{ ending: 'word', word: 'chalk' }]],
    ['chaz', 'everyday', []],
    ['chazan', 'everyday', [{ ending: 'word', word: 'chazan' }]],
    ['chaw', 'everyday', [{ ending: 'word', word: 'chaw' }]],
    ['chax', 'everyday', [{ ending: 'dead-end', word: 'chalet' }]],
    ['chal', 'full', [{ ending: 'word', word: 'chal' }]],
  ])('"%s" with %s ends %j', async (letters, vocabulary, rounds) => {
    expect((await after(letters, { vocabulary })).view().rounds).toMatchObject(rounds);
  });

  test.each([
    ['everyday', 'buvons', ['word']],
    ['full', 'buvons', ['word']],
    ['full', 'buvet', []],
    ['everyday', 'buvet', []],
    ['everyday', 'kiwi', ['word']],
    ['full', 'kiwi', []],
  ])('with %s, the further form "%s" ends a round as %j', async (vocabulary, letters, endings) => {
    const lexicon = parseLexicon(
      'buvette\t2\t1\nkiwifruit\t4\t0',
      'buvet\t5\t0\nbuvons\t5\t0\nkiwi\t2\t0',
    );
    const match = await (await table({ vocabulary }, [false, false], lexicon)).spell(letters);
    expect(match.view().rounds.map(({ ending }) => ending)).toEqual(endings);
  });

  test('every word of a list of your own counts', async () => {
    const view = (await after('chal', {}, 'upload')).view();
    expect(view).toMatchObject({ vocabulary: 'full', rounds: [{ word: 'chal' }] });
  });

  test('a match whose setup names none goes on with every word', async () => {
    const match = await after('cha');
    delete match.state.setup.vocabulary;
    expect((await match.spell('l')).view().rounds).toMatchObject([{ word: 'chal' }]);
  });

  test.each(['easy', 'medium', 'hard', 'expert'])(
    '%s heads only for everyday words',
    async (level) => {
      expect((await after('cha')).computers(level)).toBe('l');
      expect((await after('cha', { vocabulary: 'full' })).computers(level)).toBe('z');
    },
  );

  test.each([
    ['easy', 'ch'],
    ['medium', 'ch'],
    ['hard', 'a'],
    ['expert', 'a'],
  ])('towards a rare word, %s plays from "%s"', async (level, letters) => {
    expect((await after('chaz')).computers(level)).toMatch(new RegExp(`^[${letters}]+$`));
  });

  test('of two ways to win, expert takes the one that ends on a familiar word', async () => {
    const lexicon = parseLexicon('abcd\t0\t1\nwxyz\t2\t1\nwxabc\t0\t1');
    expect((await table({}, [false, false], lexicon)).computers('expert')).toBe('a');
  });

  test('only expert sees that a rare word would be a way out', async () => {
    const lexicon = parseLexicon('abcd\t0\t1\nabcxy\t5\t1\nwxyz\t0\t1');
    const match = await table({}, [false, false], lexicon);
    expect([match.computers('hard'), match.computers('expert')]).toEqual(['aw', 'w']);
  });

  test('a word that may offend ends a round, but the computer does not head for it', async () => {
    const match = await table({}, [false, false], parseLexicon('damn\t0\t2\nplant\t2\t1'));
    expect(match.computers('expert')).toBe('p');
    expect((await match.spell('damn')).view().rounds).toMatchObject([{ ending: 'word' }]);
  });
});

describe('on any small list', () => {
  const word = fc.string({ unit: fc.constantFrom('a', 'b', 'c'), minLength: 2, maxLength: 7 });
  const lists = fc
    .array(word, { minLength: 1, maxLength: 30 })
    .map((words) => [...words, 'ccccccc']);
  const always = (...parts) => fc.assert(fc.property(lists, ...parts), { seed: 3, numRuns: 150 });

  /** By the rule book alone: whether the player who moves at `depth` can be sure not to lose. */
  function isSafe(words, fragment, depth, players) {
    const isMine = (at) => (at - depth) % players === 0;
    const isLost = words.includes(fragment) || !words.some((one) => one.startsWith(fragment));
    if (isLost) return !isMine(fragment.length - 1);
    const next = [...'abc'].map((letter) => isSafe(words, fragment + letter, depth, players));
    return isMine(fragment.length) ? next.includes(true) : !next.includes(false);
  }

  test('the solution agrees with trying everything', () => {
    always(
      fc.constantFrom(3, 4),
      fc.constantFrom(2, 3, 4, 8),
      fc.constantFrom('', 'a', 'cb'),
      (words, minLength, players, fragment) => {
        const long = words.filter(({ length }) => length >= minLength);
        expect(winningLetters(solutionOf(words, minLength, players), fragment)).toEqual(
          [...'abc'].filter((letter) => isSafe(long, fragment + letter, fragment.length, players)),
        );
      },
    );
  });

  test('expert never loses a won position, and nobody loses at once without need', () => {
    always(fc.integer(), fc.constantFrom('easy', 'medium', 'hard'), (words, seed, rival) => {
      const random = seededRandom(seed);
      const solution = solutionOf(words, 4, 2);
      const long = words.filter(({ length }) => length >= 4);
      const goesOn = (letters) =>
        !long.includes(letters) && long.some((one) => one.startsWith(letters));
      const expertsTurn = winningLetters(solution, '').length > 0 ? 0 : 1;

      let fragment = '';
      while (goesOn(fragment)) {
        const level =
          fragment.length % 2 === expertsTurn ? 'expert' : pick([rival, 'easy'], random);
        const before = fragment;
        fragment += chooseLetter(solution, fragment, { level, vocabulary: 'full' }, random);
        expect(goesOn(fragment)).toBe([...'abc'].some((letter) => goesOn(before + letter)));
      }
      expect(fragment.length % 2).toBe(expertsTurn);
    });
  });
});

test.each([
  ['medium sees a loss three letters away', 'medium', ['abcde', 'abxyzw'], 'ab', 'x'],
  [
    'medium prefers what the other would finish',
    'medium',
    ['aaaaaaa', 'bbbbbb', 'cccccc', 'cccdddd'],
    '',
    'b',
  ],
  ['a beaten expert plays for time', 'expert', ['aaaaa', 'bbbbbbb', 'ccccc'], '', 'b'],
])('%s', (_name, level, words, fragment, letter) => {
  for (let seed = 0; seed < 10; seed++)
    expect(
      chooseLetter(
        solutionOf(words, 4, 2),
        fragment,
        { level, vocabulary: 'full' },
        seededRandom(seed),
      ),
    ).toBe(letter);
});
