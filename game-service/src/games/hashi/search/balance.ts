// Clauses see one island at a time, and are slow to notice that a whole region needs more bridges
// than its neighbours can take. A flow notices at once: every island sends its number along its
// pairs and receives its number, and a solution is such a flow that is the same both ways.
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { countIn, leastOf, moreThan, mostOf, pairIn } from './formula';
import type { Clause } from './sat/clauses';
import type { Rule } from './sat/solver';
import { not, type Literal, type Trail } from './sat/trail';

export interface Balance {
  rule: Rule;
  /** The literal or its opposite, whichever the flow agrees with. */
  advise: (literal: Literal) => Literal;
}

export function createBalance({ islands, pairs, pairsAt }: Layout): Balance {
  // Node 2i is island i as a sender, and 2i + 1 as a receiver. Lanes 2p and 2p + 1 belong to pair p.
  const senders = Int32Array.from(pairs.flatMap(({ from, to }) => [2 * from, 2 * to]));
  const receiverOf = (lane: number): number => (senders[lane ^ 1] ?? 0) + 1;
  const lanesAt = pairsAt.flatMap((own, island) => {
    const out = own.map((pair) => 2 * pair + Number(senders[2 * pair] !== 2 * island));
    return [out, out.map((lane) => lane ^ 1)];
  });
  const across = (lane: number, node: number): number =>
    (senders[lane] ?? 0) ^ receiverOf(lane) ^ node;

  const flow = new Int8Array(senders.length);
  /** By node: what it has yet to send or to receive. */
  const needs = Int8Array.from(islands.flatMap(({ n }) => [n, n]));
  const unsettled = [...needs.keys()];
  const reachedBy = new Float64Array(needs.length);
  const cameBy = new Int32Array(needs.length);
  let walk = 0;

  function add(lane: number, amount: number): void {
    const sender = senders[lane] ?? 0;
    const receiver = receiverOf(lane);
    flow[lane] = (flow[lane] ?? 0) + amount;
    needs[sender] = (needs[sender] ?? 0) - amount;
    needs[receiver] = (needs[receiver] ?? 0) - amount;
  }

  /** Moves one unit between `start` and the nearest node that can use it, or says what is in the way. */
  function relieve(trail: Trail, start: number): Clause | null {
    const sign = Math.sign(needs[start] ?? 0);
    const changeAt = (node: number): number => ((node ^ start) & 1 ? -sign : sign);
    const boundAt = (node: number, lane: number): number =>
      changeAt(node) > 0 ? mostOf(trail, lane >> 1) : leastOf(trail, lane >> 1);
    const region = [start];
    reachedBy[start] = ++walk;

    for (const node of region) {
      if ((needs[node] ?? 0) * changeAt(node) < 0) {
        for (let end = node; end !== start; end = across(cameBy[end] ?? 0, end))
          add(cameBy[end] ?? 0, -changeAt(end));
        return null;
      }
      for (const lane of lanesAt[node] ?? []) {
        const next = across(lane, node);
        if (reachedBy[next] === walk || flow[lane] === boundAt(node, lane)) continue;
        reachedBy[next] = walk;
        cameBy[next] = lane;
        region.push(next);
      }
    }

    const ways = new Set<Literal>();
    for (const node of region) {
      for (const lane of lanesAt[node] ?? []) {
        if (reachedBy[across(lane, node)] === walk) continue;
        const count = flow[lane] ?? 0;
        if (changeAt(node) > 0 && count < 2) ways.add(moreThan(lane >> 1, count));
        if (changeAt(node) < 0 && count > 0) ways.add(not(moreThan(lane >> 1, count - 1)));
      }
    }
    return [...ways];
  }

  function confine(trail: Trail, lane: number): void {
    const count = flow[lane] ?? 0;
    const allowed = Math.max(leastOf(trail, lane >> 1), Math.min(count, mostOf(trail, lane >> 1)));
    if (allowed === count) return;
    add(lane, allowed - count);
    unsettled.push(senders[lane] ?? 0, receiverOf(lane));
  }

  return {
    rule(trail, news) {
      for (const literal of news) {
        confine(trail, 2 * pairIn(literal));
        confine(trail, 2 * pairIn(literal) + 1);
      }
      for (let node = unsettled.at(-1); node !== undefined; node = unsettled.at(-1)) {
        if (needs[node] === 0) unsettled.pop();
        else {
          const objection = relieve(trail, node);
          if (objection) return objection;
        }
      }
      return null;
    },
    advise(literal) {
      const pair = pairIn(literal);
      const count = countIn(literal);
      const there = (flow[2 * pair] ?? 0) > count;
      const back = (flow[2 * pair + 1] ?? 0) > count;
      if (there !== back) return literal;
      return there ? moreThan(pair, count) : not(moreThan(pair, count));
    },
  };
}
