import { reverseHangmanContract } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { commitmentTo } from '@reverse-hangman/shared/games/commitment';
import { outcomes } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import fc from 'fast-check';
import { pick, seededRandom } from '../random';
import { table, wordAction } from './testing/table';

const alphabet = [...'abcdefghijklmnopqrstuvwxyz'];
const words = ['clock', 'house', 'planet', 'monster', 'computer', 'mississippi', 'hazy', 'jukebox'];

/** Any move at all, legal or not. `care` is the chance that a guess avoids the word. */
function anyAction(match, random, care) {
  const { guessed, secret = '' } = match.view(1 - match.view().guesser);
  const safe = alphabet.filter((letter) => !guessed.includes(letter) && !secret.includes(letter));
  if (random() < 0.6) {
    return {
      type: 'guess',
      letter: pick(random() < care ? safe : [...alphabet, '7', '', 'ab'], random),
    };
  }
  return pick(
    [
      wordAction(
        pick(
          words.filter((word) => !match.view().rounds.some((round) => round.word === word)),
          random,
        ),
      ),
      { type: 'bank' },
      { type: 'continue' },
      {
        type: 'tiebreak',
        move: { type: 'throw', hand: pick(['rock', 'paper', 'scissors'], random) },
      },
      { type: 'tiebreak', move: { type: 'show', fingers: pick([1, 2], random) } },
    ],
    random,
  );
}

/** Plays seeded matches to their end, and looks at the match after every move. */
function afterEveryMove(look) {
  fc.assert(
    fc.property(
      fc.integer(),
      fc.constantFrom(0, 0.5, 0.7, 0.9),
      fc.constantFrom(2, 4),
      (seed, care, rounds) => {
        const random = seededRandom(seed);
        const match = table({ rounds, tiebreaker: 'random' }, seed);
        for (let tries = 0; match.toMove().length > 0; tries++) {
          if (tries > 5000) throw new Error('The match does not end.');
          const seat = pick(match.toMove(), random);
          const before = JSON.stringify(match.state);
          const played = match.attempt(anyAction(match, random, care), seat);
          if (JSON.stringify(match.state) !== before)
            throw new Error('A move changed the old state.');

          if (played.ok) match.state = JSON.parse(JSON.stringify(played.value));
          else if (random() < 0.002) match.resign(seat);
          else continue;
          look(match);
        }
      },
    ),
    { seed: 7, numRuns: 120 },
  );
}

test('no sequence of moves breaks the books', () => {
  const seen = new Set();
  afterEveryMove((match) => {
    const view = reverseHangmanContract.view.parse(match.view());
    const pointsOf = (seat) =>
      view.rounds.reduce((sum, round) => sum + (round.guesser === seat ? round.points : 0), 0);
    expect([view.score, match.toMove().length === 0, match.result() !== null]).toEqual([
      [pointsOf(0), pointsOf(1)],
      view.phase === 'over',
      view.phase === 'over',
    ]);

    const last = view.rounds.at(-1);
    if (last && view.commitment === null) {
      seen.add(last.outcome);
      expect(commitmentTo(last.word, last.salt)).toBe(last.commitment);
    }
    if (view.commitment === null) return;

    const { secret } = match.view(1 - view.guesser);
    const hits = view.guessed.filter((letter) => secret.includes(letter));
    const atGoal = view.remaining < view.goal;
    expect(view).toMatchObject({
      remaining: 26 - new Set(view.guessed).size,
      lives: Math.floor(new Set(secret).size / 2) + 1 - hits.length,
      pattern: [...secret].map((letter) => (hits.includes(letter) ? letter : null)),
    });
    expect(
      {
        guessing: view.lives > 0 && atGoal === view.doubled,
        deciding: view.lives > 0 && view.remaining === view.goal - 1 && !view.doubled,
        tiebreak: view.lives === 0 && view.remaining === view.goal - 1 && !view.doubled,
      }[view.phase],
    ).toBe(true);
  });
  expect(seen).toEqual(new Set([...outcomes, null]));
});

test('no sequence of moves shows the word, its meaning or its salt to a guesser or a spectator', () => {
  afterEveryMove((match) => {
    const secret = match.state.stage.round?.secret;
    if (!secret) return;
    for (const viewer of [match.view().guesser, 'spectator']) {
      expect(JSON.stringify(match.view(viewer))).not.toMatch(
        new RegExp(`${secret.word}|${secret.salt}`),
      );
    }
  });
});

test('two words that fit the same guesses give the guesser the same view, but for the commitment', () => {
  const neitherTellsApart = fc.shuffledSubarray([...'bcdefgijkmnopqrstuvwxaz'], { maxLength: 19 });
  fc.assert(
    fc.property(neitherTellsApart, (letters) => {
      const [hazy, lazy] = ['hazy', 'lazy'].map((word) =>
        table().choose(word).guess(letters).view(1),
      );
      expect({ ...hazy, commitment: null }).toEqual({ ...lazy, commitment: null });
    }),
    { seed: 7 },
  );
});
