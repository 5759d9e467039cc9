/** Gives a function that runs jobs, this many at once and the others in the order they came. */
export function gate(width) {
  const waiting = [];
  let free = width;
  return async (job) => {
    if (free > 0) free--;
    else await new Promise((resolve) => waiting.push(resolve));
    try {
      return await job();
    } finally {
      if (waiting.length > 0) waiting.shift()();
      else free++;
    }
  };
}
