import { variableOf, type Literal, type Trail } from './trail';

/** What to guess next: the variable most involved in recent conflicts, with the value it last had. */
export interface Agenda {
  /** By variable. */
  scores: Float64Array;
  /** By variable: the literal to try. */
  favourites: Int32Array;
  /** A tournament: node `i` holds the better of `2i` and `2i + 1`, or -1. The leaves are the variables. */
  winners: Int32Array;
  reward: number;
}

const growth = 1.05;
const maxReward = 1e100;

export function createAgenda(variables: number): Agenda {
  const agenda = {
    scores: Float64Array.from({ length: variables }, (_, variable) => 1 / (variable + 2)),
    favourites: new Int32Array(variables),
    winners: new Int32Array(2 * variables).fill(-1),
    reward: 1,
  };
  for (let variable = 0; variable < variables; variable++)
    reopen(agenda, 2 * variable + (variable % 2));
  return agenda;
}

export function reopen({ scores, favourites, winners }: Agenda, literal: Literal): void {
  const variable = variableOf(literal);
  const score = scores[variable] ?? 0;
  favourites[variable] = literal;
  for (let node = scores.length + variable; node > 0; node >>= 1) {
    const holder = winners[node] ?? -1;
    if (holder >= 0 && (scores[holder] ?? 0) > score) break;
    winners[node] = variable;
  }
}

function withdraw({ scores, winners }: Agenda, variable: number): void {
  winners[scores.length + variable] = -1;
  for (let node = (scores.length + variable) >> 1; node > 0; node >>= 1) {
    const left = winners[2 * node] ?? -1;
    const right = winners[2 * node + 1] ?? -1;
    const isLeft = right < 0 || (left >= 0 && (scores[left] ?? 0) >= (scores[right] ?? 0));
    winners[node] = isLeft ? left : right;
  }
}

/** For variables that are set. They take their new rank when they are reopened. */
export function blame(agenda: Agenda, variables: readonly number[]): void {
  const { scores } = agenda;
  for (const variable of variables) scores[variable] = (scores[variable] ?? 0) + agenda.reward;
  agenda.reward *= growth;
  if (agenda.reward < maxReward) return;
  agenda.scores = scores.map((score) => score / maxReward);
  agenda.reward /= maxReward;
}

/** Null once every variable is set. */
export function nextGuess(agenda: Agenda, { values }: Trail): Literal | null {
  for (;;) {
    const best = agenda.winners[1] ?? -1;
    if (best < 0) return null;
    if (values[2 * best] === 0) return agenda.favourites[best] ?? null;
    withdraw(agenda, best);
  }
}
