import { EventEmitter } from 'node:events';
import { setTimeout } from 'node:timers/promises';

/** Long enough for a restart on a busy machine. Nothing waits this long when all is well. */
const patienceMs = 90_000;

/** What the clients were told. It emits `finish` in the moment that they learn of a game's end. */
export function createLedger(signal) {
  const counts = new Map();
  const ledger = Object.assign(new EventEmitter(), {
    /** By id: `{game, moves}`, the game as it was last seen and its acknowledged moves. */
    games: new Map(),
    /** The moves that are sent and not answered yet, each as `{url}`. */
    inFlight: new Set(),
    complaints: [],
    complain: (text) => ledger.complaints.push(text),
    note: (what) => counts.set(what, ledger.count(what) + 1),
    count: (what) => counts.get(what) ?? 0,

    async until(what, isSo) {
      const end = Date.now() + patienceMs;
      while (!(await isSo())) {
        if (Date.now() > end) ledger.complain(`Waited in vain for ${what}.`);
        if (ledger.complaints.length > 0) throw new Error(ledger.complaints.slice(0, 5).join('\n'));
        await setTimeout(50, undefined, { signal });
      }
    },

    /** Waits until each of these things has been noted so many times more. */
    async sees(wanted) {
      const goals = Object.entries(wanted).map(([what, more]) => [what, ledger.count(what) + more]);
      for (const [what, goal] of goals)
        await ledger.until(`more of "${what}"`, () => ledger.count(what) >= goal);
    },
  });
  return ledger;
}
