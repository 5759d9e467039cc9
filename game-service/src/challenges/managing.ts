// What a maker can do with a challenge.
import type { ChallengeEdit } from '@reverse-hangman/shared/contracts/challenge';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { closed, type StoredChallenge } from './challenge';
import { numberInPlay } from './entrant';
import type { ChallengeKeeper } from './keeper';
import { closingTime } from './making';
import type { Tellers } from './notices';
import { isOpen, isParty } from './pace';
import type { Play } from './play';
import type { Tables } from './tables';
import type { Upkeep } from './upkeep';

export interface Managing {
  edit(challenge: StoredChallenge, edit: ChallengeEdit): Promise<StoredChallenge>;
  remove(challenge: StoredChallenge): Promise<void>;
  removePlayer(challenge: StoredChallenge, playerId: string): Promise<void>;
}

interface ManagingParts {
  keeper: ChallengeKeeper;
  tables: Tables;
  play: Play;
  upkeep: Upkeep;
  tell: Tellers;
  now: () => number;
}

/** A date that is given opens a closed challenge again. */
function retimed(
  challenge: StoredChallenge,
  { status, closesAt }: ChallengeEdit,
  now: number,
): StoredChallenge {
  if (status === undefined && closesAt === undefined) return challenge;
  if (isParty(challenge))
    throw new ProblemError('wrong-phase', 'A party closes with its last word, and stays closed.');
  if (status === 'closed') {
    if (closesAt !== undefined)
      throw new ProblemError('invalid-request', 'closesAt: cannot be given with "closed".');
    return challenge.status === 'closed' ? challenge : closed(challenge, now);
  }
  if (closesAt === undefined && isOpen(challenge, now)) return challenge;
  return { ...challenge, status: 'open', task: null, closesAt: closingTime(closesAt, now) };
}

function edited(challenge: StoredChallenge, edit: ChallengeEdit, now: number): StoredChallenge {
  const {
    title = challenge.title,
    entry = challenge.entry,
    tableHidden = challenge.tableHidden,
  } = edit;
  if (challenge.takenDown && (edit.title || edit.closesAt || edit.status === 'open'))
    throw new ProblemError('wrong-phase', 'An admin has closed this challenge for good.', {
      reason: 'taken-down',
    });
  if (isParty(challenge) && tableHidden)
    throw new ProblemError('invalid-request', "tableHidden: a party's table is on its big screen.");
  return {
    ...retimed(challenge, edit, now),
    title: title === '' ? null : title,
    entry,
    tableHidden,
  };
}

function requireNoParty(challenge: StoredChallenge): void {
  if (isParty(challenge) && challenge.status === 'open')
    throw new ProblemError('wrong-phase', 'Its party is still going on. Use its room for that.');
}

export const createManaging = ({
  keeper,
  tables,
  play,
  upkeep,
  tell,
  now,
}: ManagingParts): Managing => ({
  async edit({ code }, edit) {
    const challenge = await keeper.change(code, (latest) => edited(latest, edit, now()));
    await upkeep.tend(code);
    return (await keeper.load(code)) ?? challenge;
  },

  async remove(challenge) {
    requireNoParty(challenge);
    await upkeep.remove(challenge);
  },

  async removePlayer(challenge, id) {
    requireNoParty(challenge);
    const found = await tables.entrantOf(challenge.code, { id });
    if (!found || found.standing === 'maker')
      throw new ProblemError('not-found', 'There is no such player in its table.');
    const entrant = await tables.change(found.id, (old) => ({ ...old, standing: 'removed' }));
    const number = entrant && numberInPlay(entrant);
    if (entrant && number !== null) await play.end(entrant, number);
    await tell.ofChange(challenge, id, null);
  },
});
