import type { DeadEnd, HashiHint } from '@reverse-hangman/shared/games/hashi/contract';
import { at, type Bridge, type Point, type Span } from '@reverse-hangman/shared/games/hashi/board';
import { islandAt, type Layout } from '@reverse-hangman/shared/games/hashi/layout';

type Hint = Omit<HashiHint, 'text'>;

const inWords = new Intl.ListFormat('en-GB');

const bridges = (count: number): string => (count === 1 ? 'one bridge' : 'two bridges');

const numberAt = (layout: Layout, point: Point): number =>
  at(layout.islands, islandAt(layout, point) ?? -1).n;

const named = (layout: Layout, point: Point): string =>
  `the ${numberAt(layout, point)} in row ${point[1] + 1}, column ${point[0] + 1}`;

const between = (layout: Layout, { from, to }: Span): string =>
  `between ${named(layout, from)} and ${named(layout, to)}`;

/** Such as "two bridges to the 4 below it". */
function leaving(layout: Layout, [x, y]: Point, { from, to, count }: Bridge): string {
  const isFirst = from[0] === x && from[1] === y;
  const [before, after] = from[1] === to[1] ? ['on its left', 'on its right'] : ['above', 'below'];
  return `${bridges(count)} to the ${numberAt(layout, isFirst ? to : from)} ${isFirst ? after : before}`;
}

function outcome(layout: Layout, { kind, islands, forced }: DeadEnd): string {
  const end =
    kind === 'starved'
      ? `leave ${named(layout, at(islands, 0))} short of bridges`
      : `cut ${islands.length} islands off from the rest`;
  if (forced.length === 0) return end;
  const isOne = forced.length === 1 && at(forced, 0).count === 1;
  return `force ${isOne ? 'one other bridge' : 'other bridges'} and ${end}`;
}

function conclusion(layout: Layout, hint: Hint): string {
  const { reason, island, deadEnd } = hint;
  const bridge = at(hint.bridges, 0);
  const pair = between(layout, bridge);
  if (reason === 'mistake')
    return bridge.count === 0
      ? `no bridge belongs ${pair}.`
      : `there is one bridge too many ${pair}.`;
  if (reason === 'wrong-mark') return `your mark is wrong: a bridge belongs ${pair}.`;
  if (deadEnd) {
    const lacking = bridge.count === 1 ? 'a bridge' : 'a second bridge';
    return `there must be ${lacking} ${pair}: going without would ${outcome(layout, deadEnd)}.`;
  }
  if (!island)
    return `no deduction is left here, but a solution has ${bridges(bridge.count)} ${pair}.`;

  const name = named(layout, island);
  const list = inWords.format(hint.bridges.map((each) => leaving(layout, island, each)));
  if (reason === 'fill') return `${name} needs every bridge still open to it, which makes ${list}.`;
  const so = hint.ruledOut.length > 0 ? 'and' : 'so it';
  const rest = numberAt(layout, island) - bridge.count;
  return hint.bridges.length === 1
    ? `${name} can get at most ${rest} from its other neighbours, ${so} needs at least ${list}.`
    : `${name} can spare only one of the bridges still open to it, ${so} needs at least ${list}.`;
}

/** Why a hint holds, in English. Rows and columns count from 1. */
export function sentenceFor(layout: Layout, hint: Hint): string {
  const premises = hint.ruledOut.map(
    ({ most, deadEnd, ...span }) =>
      `${most === 0 ? 'A bridge' : 'Two bridges'} ${between(layout, span)} would ${outcome(layout, deadEnd)}.`,
  );
  const last = `${premises.length > 0 ? 'so ' : ''}${conclusion(layout, hint)}`;
  return [...premises, last.charAt(0).toUpperCase() + last.slice(1)].join(' ');
}
