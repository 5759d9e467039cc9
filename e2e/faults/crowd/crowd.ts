import { setMaxListeners } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { dice } from './dice';
import { gate } from './gate';
import { createLedger } from './ledger';
import { newAccount } from './player';
import { dawdling, inRoom, promptly, ranked, withoutRoom } from './tables';

const seed = Number(process.env.FAULTS_SEED ?? 1);
const accountCount = 12;
const dawdlerCount = 4;
const longestThoughtMs = 3000;

/** So that a busy machine makes the crowd slower, and not each answer. */
const requestsAtOnce = 40;

/** Few of them need a thinking worker, of which a small machine has one. */
const mix = [
  ...Array(6).fill(inRoom('reverse-hangman')),
  ...Array(8).fill(inRoom('rock-paper-scissors')),
  inRoom('ghost'),
  inRoom('hashi'),
  withoutRoom('reverse-hangman', 'computer'),
  withoutRoom('rock-paper-scissors', 'computer'),
  withoutRoom('hangman', 'none'),
  withoutRoom('hashi', 'none'),
];

const ending = new AbortController();
setMaxListeners(0, ending.signal);
afterAll(() => ending.abort());

/** Sets this many tables playing, and some ranked ones and dawdlers beside them. */
export async function startCrowd(urls, tableCount) {
  const { signal } = ending;
  const ledger = createLedger(signal);
  const thinking = new Set();
  let isHurried = false;

  const world = {
    ...urls,
    ledger,
    signal,
    isOpen: true,
    inTurn: gate(requestsAtOnce),
    idle: () => setTimeout(250, undefined, { signal }),
    async think(roll) {
      const thoughtMs = roll(longestThoughtMs);
      if (isHurried) return;
      await new Promise((resolve) => {
        const wake = () => resolve(thinking.delete(wake));
        thinking.add(wake);
        setTimeout(thoughtMs, undefined, { ref: false }).then(wake);
      });
    },
  };

  const accounts = await Promise.all(
    Array.from({ length: accountCount }, (_, nth) =>
      newAccount(promptly(world), dice(nth), `Player ${nth}`),
    ),
  );
  const tables = [
    ...ranked(accounts),
    ...Array(dawdlerCount).fill(dawdling),
    ...Array.from({ length: tableCount }, (_, nth) => mix[nth % mix.length]),
  ];
  let seated = tables.length;
  for (const [nth, table] of tables.entries()) {
    table(world, dice(seed * 1000 + nth))
      .then(async (playOne) => {
        // The last call lets an account leave the queue, or play the match that it was just given.
        while (world.isOpen) await playOne();
        if (nth < accountCount) await playOne();
      })
      .catch((error) => ledger.complain(error.message))
      .finally(() => seated--);
  }

  /** In a hurry nobody stops to think, so that most tables have a move in flight. */
  function hurry(isOn) {
    isHurried = isOn;
    if (isOn) thinking.forEach((wake) => wake());
  }

  return {
    ledger,
    accounts,
    urls,
    hurry,
    /** Plays the games under way to their ends. */
    async goHome() {
      world.isOpen = false;
      hurry(true);
      await ledger.until('the last games to end', () => seated === 0);
    },
  };
}
