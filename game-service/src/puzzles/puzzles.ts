import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { OwnPuzzles } from '@reverse-hangman/shared/contracts/puzzle';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { puzzlesApi } from '@reverse-hangman/shared/routes/puzzles';
import type { Router } from 'express';
import type { Random } from '../games/random';
import type { Store } from '../store/store';
import { answerPuzzle, verdictOn } from './answering';
import type { PuzzleCore } from './core';
import { keepSolvers } from './keeper';
import { createMaker, type MakerParts } from './maker';
import { noteMistakes, type Slips } from './mistakes';
import { posed } from './puzzle';
import { endRush, showRush, startRush } from './rush';
import { openShelves } from './shelves';
import { newSolver, standingOf } from './solver';
import { nextPuzzle } from './stream';
import { createSupply } from './supply';

interface PuzzleParts extends MakerParts {
  store: Pick<Store, 'documents'>;
  /** Has a player's games looked through for mistakes, and gives how many still wait. */
  catchUp: (player: Player) => Promise<number>;
  random: Random;
  now: () => number;
}

interface Puzzles {
  routes: Router;
  noteMistakes: (player: Pick<Player, 'id' | 'guest'>, slips: Slips) => Promise<void>;
  dataOf: (playerId: string) => Promise<OwnPuzzles[]>;
  onChange: OnChange;
  /** Until no puzzle is being made or rated. */
  settled: () => Promise<void>;
  job: Job;
}

async function dataOf(core: PuzzleCore, playerId: string): Promise<OwnPuzzles[]> {
  const solver = await core.keeper.load(playerId);
  if (!solver) return [];
  const answers = solver.answers.map(async (answer) => {
    const { why: _why, ...verdict } = await verdictOn(core, answer);
    return { puzzleId: answer.puzzleId, at: new Date(answer.at).toISOString(), ...verdict };
  });
  const mistakes = solver.mistakes.map(posed);
  return [{ ...standingOf(solver, core.now()), answers: await Promise.all(answers), mistakes }];
}

export function startPuzzles(parts: PuzzleParts, kit: Kit): Puzzles {
  const { store, catchUp, random, now } = parts;
  const { logger } = kit;
  const maker = createMaker(parts);
  const supply = createSupply({
    shelves: openShelves(store.documents),
    maker,
    isUnfit: ({ dictionary, words }) =>
      words.some((word) => parts.words.rulingsIn?.(dictionary)?.blocks(word)),
    random,
    logger,
  });
  const keeper = keepSolvers(store.documents, now);
  const core = { keeper, supply, now };
  const expiring = startJob("Dropping idle guests' puzzles", 60_000, logger, () =>
    keeper.dropIdleGuests(),
  );

  const routes = routerFor(puzzlesApi, kit, {
    'POST /puzzles/next': ({ caller, body }) => nextPuzzle(core, caller, body),
    'POST /puzzles/:id/answer': ({ caller, id, body }) => answerPuzzle(core, caller, id, body),
    async 'GET /puzzles/mistakes'({ caller }) {
      const reviewing = (await catchUp(caller)) > 0;
      const { mistakes } = (await keeper.load(caller.id)) ?? newSolver;
      return { left: mistakes.length, reviewing, puzzle: mistakes[0] ? posed(mistakes[0]) : null };
    },
    'POST /puzzles/rush': ({ caller, body }) => startRush(core, caller, body),
    'GET /puzzles/rush': async ({ caller }) => showRush(core, await keeper.load(caller.id)),
    'DELETE /puzzles/rush': ({ caller }) => endRush(core, caller),
    'GET /puzzles/solvers/:playerId': async ({ playerId }) =>
      standingOf((await keeper.load(playerId)) ?? newSolver, now()),
  });

  return {
    routes,
    noteMistakes: (player, slips) => noteMistakes({ keeper, maker }, player, slips),
    dataOf: (playerId) => dataOf(core, playerId),
    onChange: keeper.onChange,
    settled: () => supply.settled(),
    job: { wake: expiring.wake, stop: () => expiring.stop().then(() => supply.stop()) },
  };
}
