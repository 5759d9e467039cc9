export interface Ticket {
  rating: number;
  since: number;
}

const startingRange = 100;
const wideningPerSecond = 20;

/** How far from their own rating a player will be paired. */
const rangeOf = ({ since }: Ticket, now: number): number =>
  startingRange + (wideningPerSecond * (now - since)) / 1000;

/** Pairs the closest ratings first, as long as the one who has waited longer accepts the gap. */
export function pairUp<Waiting extends Ticket>(
  tickets: readonly Waiting[],
  now: number,
): [Waiting, Waiting][] {
  const byRating = tickets.toSorted((a, b) => a.rating - b.rating);
  const gapOf = ([lower, higher]: [Waiting, Waiting]): number => higher.rating - lower.rating;
  const neighbours = byRating
    .flatMap((lower, index): [Waiting, Waiting][] => {
      const higher = byRating[index + 1];
      return higher ? [[lower, higher]] : [];
    })
    .filter((pair) => pair.some((ticket) => gapOf(pair) <= rangeOf(ticket, now)))
    .sort((a, b) => gapOf(a) - gapOf(b));

  const paired = new Set<Waiting>();
  return neighbours.filter((pair) => {
    if (pair.some((ticket) => paired.has(ticket))) return false;
    for (const ticket of pair) paired.add(ticket);
    return true;
  });
}
