/** `exec` gives no rows, so a bad verdict is turned into an error. */
const failIfDamaged = "SELECT json(iif(quick_check = 'ok', '0', 'no')) FROM pragma_quick_check(1)";

const leastPauseMs = 5000;
/** The pause is so many times as long as the reading took. */
const restFactor = 1000;

/** The driver's asynchronous connection works on a thread of its own. */
async function isDamaged(file: string): Promise<boolean> {
  const { default: Database } = await import('libsql/promise');
  const reader = new Database(file, {});
  try {
    await reader.exec(failIfDamaged);
    return false;
  } catch (error) {
    return /malformed|not a database/.test((error as Error).message);
  } finally {
    reader.close();
  }
}

/**
 * Gives the function that has every page of a file read in the background, if that is due. A server
 * would not notice a page that it rarely needs, or still has in memory.
 */
export function patrolFile(
  file: string,
  onDamage: () => void,
  firstAfterMs = leastPauseMs,
): () => void {
  let dueAt = performance.now() + firstAfterMs;
  return () => {
    const began = performance.now();
    if (began < dueAt) return;
    dueAt = Infinity;
    void isDamaged(file)
      .catch(() => false)
      .then((found) => {
        if (found) onDamage();
        dueAt =
          performance.now() + Math.max((performance.now() - began) * restFactor, leastPauseMs);
      });
  };
}
