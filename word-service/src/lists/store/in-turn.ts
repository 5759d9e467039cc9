/** Gives a function that runs each piece of work after the one before has ended. */
export function takeTurns(): <Value>(work: () => Promise<Value>) => Promise<Value> {
  let latest: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = latest.then(work);
    latest = done.catch(() => null);
    return done;
  };
}
