// Outside English a lexicon lacks most inflections, though players think of them. These are guesses
// at them, from the endings that the common words swap. A wrong guess only costs a puzzle.

const longestEnding = 3;
const shortestStem = 3;
const swapsKept = 80;

/** Each way to cut a word into a stem and an ending, which may be empty. */
const cutsOf = (word: string): [string, string][] =>
  Array.from(
    { length: Math.min(longestEnding, word.length - shortestStem) + 1 },
    (_cut, length) => [word.slice(0, word.length - length), word.slice(word.length - length)],
  );

function append(lists: Map<string, string[]>, key: string, item: string): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** Otherwise they are the same swap as one of shorter endings. */
const beginApart = ([first]: string, [second]: string): boolean => first !== second;

/** By ending: those that most often take its place. */
function commonSwaps(words: readonly string[]): Map<string, string[]> {
  const endingsByStem = new Map<string, string[]>();
  for (const [stem, ending] of words.flatMap(cutsOf))
    if (stem.length > shortestStem) append(endingsByStem, stem, ending);

  const counts = new Map<string, number>();
  const pairs = [...endingsByStem.values()].flatMap((endings) =>
    endings.flatMap((from) =>
      endings.filter((to) => beginApart(from, to)).map((to) => `${from} ${to}`),
    ),
  );
  for (const pair of pairs) counts.set(pair, (counts.get(pair) ?? 0) + 1);

  const swaps = new Map<string, string[]>();
  for (const [pair] of [...counts].sort((a, b) => b[1] - a[1]).slice(0, swapsKept)) {
    const [from = '', to = ''] = pair.split(' ');
    append(swaps, from, to);
  }
  return swaps;
}

export function guessInflections(words: readonly string[]): string[] {
  const swaps = commonSwaps(words);
  return words
    .flatMap(cutsOf)
    .flatMap(([stem, ending]) => (swaps.get(ending) ?? []).map((other) => stem + other));
}
