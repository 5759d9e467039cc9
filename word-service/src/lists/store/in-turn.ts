/** Gives a function that runs each piece of work after the one before has ended. */
export function takeTurns(): (work: () => Promise<void>) => Promise<void> {
  let latest: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = latest.then(work);
    latest = done.catch(() => null);
    return done;
  };
}
