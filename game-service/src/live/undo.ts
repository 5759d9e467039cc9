import type { StopWatching } from './feed';

/** Sets up a watch in steps. They are undone in order when it stops, or if a later one fails. */
export async function withUndo(
  setUp: (onStop: (undo: StopWatching) => void) => Promise<void>,
): Promise<StopWatching> {
  const steps: StopWatching[] = [];
  async function stop(): Promise<void> {
    for (const undo of steps) await undo();
  }

  try {
    await setUp((undo) => steps.push(undo));
    return stop;
  } catch (error) {
    await stop();
    throw error;
  }
}
