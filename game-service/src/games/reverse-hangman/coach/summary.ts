import type {
  Analysis,
  RoundReview,
  TurningPoint,
} from '@reverse-hangman/shared/contracts/analysis';
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import { bothSeats } from '../../two-seats';

/** Less than this turned nothing. */
const leastPoints = 0.1;

/** A mistake teaches more than luck does, so luck has to be twice as large to be named. */
const importanceOf = ({ cause, points }: TurningPoint): number =>
  Math.abs(points) / (cause === 'mistake' || cause === 'timeout' ? 1 : 2);

const inWords = (points: number): string => `${Math.abs(points).toFixed(1)} points on average`;

function momentsIn({ round, guesses, decision, ending }: RoundReview): TurningPoint[] {
  const moment = (
    guess: number | null,
    cause: TurningPoint['cause'],
    points: number,
    text: string,
  ): TurningPoint => ({
    round,
    guess,
    cause,
    points,
    text: `In round ${round}, ${text}.`,
  });

  const moments = guesses.flatMap(({ letter, bestLetter, pointsLost, luck, hit, risk }, guess) => {
    const odds = `"${letter}" had a ${Math.round(100 * risk)}% chance to hit, and ${hit ? 'did' : 'missed'}`;
    return [
      moment(
        guess,
        'mistake',
        -pointsLost,
        `guessing "${letter}" and not "${bestLetter}" gave away ${inWords(pointsLost)}`,
      ),
      luck < 0
        ? moment(guess, 'bad-luck', luck, `${odds}, which cost ${inWords(luck)}`)
        : moment(guess, 'good-luck', luck, `${odds}, which won ${inWords(luck)}`),
    ];
  });
  if (ending) {
    const what = ending.cause === 'timeout' ? 'running out of time' : 'the tiebreak';
    moments.push(
      moment(
        null,
        ending.cause,
        ending.points,
        `${what} ${ending.points < 0 ? 'cost' : 'won'} ${inWords(ending.points)}`,
      ),
    );
  }
  if (!decision) return moments;
  const choice = decision.choice === 'bank' ? 'banking' : 'continuing';
  return [
    ...moments,
    moment(
      null,
      'mistake',
      -decision.pointsLost,
      `${choice} gave away ${inWords(decision.pointsLost)}`,
    ),
  ];
}

export function sumUp(rounds: RoundReview[], people: readonly Seat[]): Omit<Analysis, 'gameId'> {
  const [turningPoint = null] = rounds
    .filter(({ guesser }) => people.includes(guesser))
    .flatMap(momentsIn)
    .filter(({ points }) => Math.abs(points) >= leastPoints)
    .sort((a, b) => importanceOf(b) - importanceOf(a));
  const accuracy = bothSeats.map((seat) => {
    const figures = rounds.flatMap((round) =>
      round.guesser === seat ? (round.accuracy ?? []) : [],
    );
    return figures.length > 0 ? figures.reduce((sum, one) => sum + one) / figures.length : null;
  });
  return { accuracy, turningPoint, rounds };
}
