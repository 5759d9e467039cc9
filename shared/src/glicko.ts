// Glicko-2, as Mark Glickman defines it. The short names are those of his paper.

export interface Glicko {
  rating: number;
  deviation: number;
  volatility: number;
}

export interface Encounter {
  opponent: Pick<Glicko, 'rating' | 'deviation'>;
  /** 1 for a win, 0.5 for a draw, 0 for a loss. */
  score: number;
}

export const newcomer: Glicko = { rating: 1500, deviation: 350, volatility: 0.06 };

export const isProvisional = ({ deviation }: Pick<Glicko, 'deviation'>): boolean => deviation > 110;

const tau = 0.5;
const scale = 400 / Math.LN10;
const tolerance = 1e-6;

/** Finds the root of the paper's f by the Illinois method. */
function nextVolatility(sigma: number, phi: number, v: number, delta: number): number {
  const a = Math.log(sigma ** 2);
  const spread = phi ** 2 + v;
  const f = (x: number): number =>
    (Math.exp(x) * (delta ** 2 - spread - Math.exp(x))) / (2 * (spread + Math.exp(x)) ** 2) -
    (x - a) / tau ** 2;

  let B = a - tau;
  if (delta ** 2 > spread) B = Math.log(delta ** 2 - spread);
  else while (f(B) < 0) B -= tau;

  let [A, fA, fB] = [a, f(a), f(B)];
  while (Math.abs(B - A) > tolerance) {
    const C = A + ((A - B) * fA) / (fB - fA);
    const fC = f(C);
    if (fC * fB <= 0) [A, fA] = [B, fB];
    else fA /= 2;
    [B, fB] = [C, fC];
  }
  return Math.exp(A / 2);
}

/** A player's rating after one rating period with these games. */
export function rate(player: Glicko, encounters: readonly Encounter[]): Glicko {
  let information = 0;
  let surprise = 0;
  for (const { opponent, score } of encounters) {
    const g = 1 / Math.sqrt(1 + (3 * (opponent.deviation / scale) ** 2) / Math.PI ** 2);
    const expected = 1 / (1 + Math.exp((-g * (player.rating - opponent.rating)) / scale));
    information += g ** 2 * expected * (1 - expected);
    surprise += g * (score - expected);
  }

  const phi = player.deviation / scale;
  const volatility = nextVolatility(
    player.volatility,
    phi,
    1 / information,
    surprise / information,
  );
  const nextPhi = 1 / Math.sqrt(1 / (phi ** 2 + volatility ** 2) + information);
  return {
    rating: player.rating + scale * nextPhi ** 2 * surprise,
    deviation: scale * nextPhi,
    volatility,
  };
}

/** Step 6, for each rating period without a game. Nobody is less certain than a newcomer. */
export const afterAbsence = (
  { rating, deviation, volatility }: Glicko,
  periods: number,
): Glicko => ({
  rating,
  deviation: Math.min(
    Math.hypot(deviation, scale * volatility * Math.sqrt(periods)),
    newcomer.deviation,
  ),
  volatility,
});
