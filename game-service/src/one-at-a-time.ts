/** Runs a task once the earlier ones with the same key have ended, however they ended. */
export type OneAtATime = <Value>(key: string, task: () => Promise<Value>) => Promise<Value>;

export function oneAtATime(): OneAtATime {
  const lastInLine = new Map<string, Promise<unknown>>();
  return async (key, task) => {
    const turn = (lastInLine.get(key) ?? Promise.resolve()).then(task, task);
    lastInLine.set(key, turn);
    try {
      return await turn;
    } finally {
      if (lastInLine.get(key) === turn) lastInLine.delete(key);
    }
  };
}
