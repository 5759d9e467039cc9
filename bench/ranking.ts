// Players of hidden skill go through the real pairing and rating code, beside random pairing.
// npm run bench:ranking
import { seededRandom, type Random } from '../game-service/src/games/random';
import { pairUp } from '../game-service/src/queue/pairing';
import type { Ticket } from '../game-service/src/queue/tickets';
import { newcomer, rate, type Glicko } from '@reverse-hangman/shared/glicko';

interface Player extends Glicko, Ticket {
  skill: number;
  games: number;
}

type Pairing = (waiting: Player[], now: number, random: Random) => [Player, Player][];

const playerCount = 1000;
const gamesEach = 30;
const tickMs = 500;
const minuteMs = 60_000;

const atRandom: Pairing = (waiting, _now, random) => {
  const pool = [...waiting];
  const draw = (): Player[] => pool.splice(Math.floor(random() * pool.length), 1);
  return Array.from({ length: pool.length >> 1 }, () => [...draw(), ...draw()] as [Player, Player]);
};

const normal = (random: Random): number =>
  Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

/** Spearman's, for values without ties. */
function rankCorrelation(players: Player[]): number {
  const skillRanks = new Map(
    players.toSorted((a, b) => a.skill - b.skill).map((player, rank) => [player, rank]),
  );
  const squares = players
    .toSorted((a, b) => a.rating - b.rating)
    .map((player, rank) => (rank - (skillRanks.get(player) ?? 0)) ** 2);
  return 1 - (6 * mean(squares)) / (players.length ** 2 - 1);
}

function playGame([first, second]: [Player, Player], now: number, random: Random): void {
  const score = Number(random() < 1 / (1 + 10 ** ((second.skill - first.skill) / 400)));
  const [one, other] = [
    rate(first, [{ opponent: second, score }]),
    rate(second, [{ opponent: first, score: 1 - score }]),
  ];
  for (const player of [Object.assign(first, one), Object.assign(second, other)]) {
    player.games++;
    player.since = now + (5 + 5 * random()) * minuteMs;
  }
}

function simulate(pairing: Pairing, spread: number): Record<string, string> {
  const random = seededRandom(1);
  const players = Array.from({ length: playerCount }, (): Player => {
    const since = 10 * minuteMs * random();
    return { ...newcomer, skill: 1500 + spread * normal(random), games: 0, since };
  });
  const gaps: number[] = [];
  const waits: number[] = [];

  for (let now = 0, active = players; active.length > 1; now += tickMs) {
    for (const pair of pairing(
      active.filter(({ since }) => since <= now),
      now,
      random,
    )) {
      gaps.push(Math.abs(pair[0].skill - pair[1].skill));
      waits.push(...pair.map(({ since }) => (now - since) / 1000));
      playGame(pair, now, random);
    }
    active = active.filter(({ games }) => games < gamesEach);
  }
  return {
    'rank correlation': rankCorrelation(players).toFixed(3),
    'mean skill gap': mean(gaps).toFixed(0),
    'in the last third': mean(gaps.slice((-gaps.length / 3) | 0)).toFixed(0),
    'mean wait, s': mean(waits).toFixed(1),
  };
}

for (const spread of [300, 200]) {
  console.log(`${playerCount} players, ${gamesEach} games each, skill 1500 ± ${spread}`);
  console.table({
    'the queue': simulate((waiting, now) => pairUp(waiting, now), spread),
    'random pairing': simulate(atRandom, spread),
  });
}
