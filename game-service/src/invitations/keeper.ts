// Stores an invitation's new stage first, and then does what follows from it: the game, its first
// word and the notices. Each of those is safe to repeat, so any replica finishes them after a crash.
import { ProblemError, problemStatuses } from '@reverse-hangman/shared/problems';
import type { Engine } from '../engine/engine';
import type { Notices } from '../notices/notices';
import { oneAtATime } from '../one-at-a-time';
import type { Collection } from '../store/collections';
import type { GameStore, StoredGame } from '../store/store';
import { tableFor, wordMove, type Acceptance, type StoredInvitation } from './invitation';

/** It is made again if another replica comes first. Giving back the same object stores nothing. */
type Edit = (invitation: StoredInvitation) => StoredInvitation | Promise<StoredInvitation>;

export interface Keeper {
  /** Null if there is none, or it has expired. */
  load(id: string): Promise<StoredInvitation | null>;
  /** Gives the invitation that has the id: the one that was there, if it is taken. */
  open(invitation: StoredInvitation): Promise<StoredInvitation>;
  /** Throws `not-found`, and the refusal of a game that cannot begin. */
  change(id: string, edit: Edit): Promise<StoredInvitation>;
  remove(id: string): Promise<void>;
  /** Settles what was left unsettled, and removes what has expired. */
  tend(): Promise<void>;
}

export interface KeeperParts {
  invitations: Collection<StoredInvitation>;
  games: GameStore;
  engine: Engine;
  notices: Notices;
  now: () => number;
}

/** Outlasts a request, so that another replica takes over only from one that has failed. */
const settleAfterMs = 10_000;

export const noSuchInvitation = (): ProblemError =>
  new ProblemError('not-found', 'There is no such invitation. It may have expired.');

/** As against an outage, which passes. */
const isRefusal = (error: unknown): boolean =>
  error instanceof ProblemError && problemStatuses[error.code] < 429;

export function createKeeper({ invitations, games, engine, notices, now }: KeeperParts): Keeper {
  const inOrder = oneAtATime();

  const hasExpired = ({ expiresAt, stage, settled }: StoredInvitation): boolean =>
    expiresAt <= now() && (settled || stage.status !== 'accepted');

  async function load(id: string): Promise<StoredInvitation | null> {
    const invitation = await invitations.load(id);
    return invitation && !hasExpired(invitation) ? invitation : null;
  }

  /** Null if another replica came first. */
  async function save(invitation: StoredInvitation): Promise<StoredInvitation | null> {
    const wakeAt = invitation.settled ? invitation.expiresAt : now() + settleAfterMs;
    const next = { ...invitation, version: invitation.version + 1, wakeAt };
    return (await invitations.save(next)) ? next : null;
  }

  /** If the game is refused, the invitation is open again. */
  async function gameOf(
    invitation: StoredInvitation,
    { by, gameId }: Acceptance,
  ): Promise<StoredGame> {
    const origin = { type: 'invitation', id: invitation.id };
    const table = { ...tableFor(invitation, [invitation.from, by]), id: gameId, origin };
    try {
      return (await games.load(gameId)) ?? (await engine.start(table));
    } catch (error) {
      const begunElsewhere = await games.load(gameId);
      if (begunElsewhere) return begunElsewhere;
      await save({ ...invitation, stage: { status: 'open' }, settled: true });
      throw error;
    }
  }

  /** False while an outage keeps the word from being checked. One that is refused is chosen anew. */
  async function playWord({ word, from }: StoredInvitation, game: StoredGame): Promise<boolean> {
    if (word === null || game.version > 0) return true;
    return engine.play(game.id, from, wordMove(word), {}).then(() => true, isRefusal);
  }

  async function tell({ id, kind, days, rated, from, to, stage }: StoredInvitation): Promise<void> {
    const about = { invitationId: id, kind };
    if (stage.status === 'open') {
      const notice = { ...about, id: `invited-${id}`, from, days, rated };
      if (to) await notices.send(to.id, { type: 'invited', ...notice });
      return;
    }
    if (to) await notices.withdraw(to.id, `invited-${id}`);
    if (stage.status === 'accepted') {
      const notice = { ...about, id: `accepted-${id}`, from: stage.by, days, gameId: stage.gameId };
      await notices.send(from.id, { type: 'invitation-accepted', ...notice });
    } else if (stage.status === 'declined' && to) {
      const notice = { ...about, id: `declined-${id}`, from: to };
      await notices.send(from.id, { type: 'invitation-declined', ...notice });
    }
  }

  async function settle(invitation: StoredInvitation): Promise<StoredInvitation> {
    const { stage, settled } = invitation;
    if (settled) return invitation;
    const isDone =
      stage.status !== 'accepted' || (await playWord(invitation, await gameOf(invitation, stage)));
    await tell(invitation);
    const word = stage.status === 'open' || !isDone ? invitation.word : null;
    const saved = await save({ ...invitation, word, settled: isDone });
    if (saved) return saved;
    // Another replica has moved it on, and what was told here may have come after its news.
    const later = await invitations.load(invitation.id);
    await tell(later ?? { ...invitation, stage: { status: 'withdrawn' } });
    return later ?? invitation;
  }

  async function update(id: string, edit: Edit): Promise<StoredInvitation> {
    const stored = await load(id);
    if (!stored) throw noSuchInvitation();
    const edited = await edit(stored);
    const saved = edited === stored ? stored : await save({ ...edited, settled: false });
    return saved ? settle(saved) : update(id, edit);
  }

  async function remove(id: string): Promise<void> {
    const invitation = await invitations.load(id);
    if (!invitation) return;
    await tell({ ...invitation, stage: { status: 'withdrawn' } });
    if (!(await invitations.remove(invitation))) await remove(id);
  }

  async function tend(id: string): Promise<unknown> {
    const invitation = await load(id);
    return invitation ? settle(invitation) : remove(id);
  }

  return {
    load,
    open: (invitation) =>
      inOrder(invitation.id, async () => {
        const first = await save({ ...invitation, version: -1 });
        return first ? settle(first) : update(invitation.id, (same) => same);
      }),
    change: (id, edit) => inOrder(id, () => update(id, edit)),
    remove: (id) => inOrder(id, () => remove(id)),
    async tend() {
      const due = await invitations.due(now());
      const results = await Promise.allSettled(due.map((id) => inOrder(id, () => tend(id))));
      for (const one of results)
        if (one.status === 'rejected' && !isRefusal(one.reason)) throw one.reason;
    },
  };
}
