// Makes an invitation from a request.
import { randomUUID } from 'node:crypto';
import type { NewInvitation } from '@reverse-hangman/shared/contracts/invitation';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { dateOf, dayMs } from '@reverse-hangman/shared/games/daily';
import { slowKinds } from '@reverse-hangman/shared/games/slow';
import { hasTrait } from '@reverse-hangman/shared/games/traits';
import { limits } from '@reverse-hangman/shared/limits';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle, type Throttle } from '@reverse-hangman/shared/node/throttle';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { bundledIds } from '@reverse-hangman/shared/word-lists';
import { derivedGameId } from '../engine/new-game';
import { requireSlowRoom } from '../engine/seats';
import { dictionaryIn, usesUpload } from '../engine/settings';
import { games } from '../games/registry';
import type { FindPlayer } from '../guests/find-player';
import { oneAtATime } from '../one-at-a-time';
import { storedFormat } from '../store/store';
import { lists, tableFor, wordMove, type StoredInvitation } from './invitation';
import type { Keeper, KeeperParts } from './keeper';

/** A `key` that this player has used within a day gives the invitation that it made. */
export type Invite = (
  from: Player,
  request: NewInvitation,
  sending: { key?: string; address: string },
) => Promise<StoredInvitation>;

export interface InvitingParts
  extends KeeperParts, Pick<Kit, 'derive' | 'counters' | 'rateLimited'> {
  keeper: Keeper;
  findPlayer: FindPlayer;
  isBlocked: (oneId: string, otherId: string) => Promise<boolean>;
}

const hourMs = 3_600_000;
const waitsMs = { slow: 14 * dayMs, live: 20 * 60_000 };

/** No clock and no board, which an inviter could suit to themselves. */
const freeWhenRated = ['dictionary', 'rounds', 'tiebreaker', 'drawing'];

const invalid = (detail: string): ProblemError => new ProblemError('invalid-request', detail);

const isForAnybody = ({ to, visibility }: NewInvitation): boolean => !to && visibility === 'public';

function requireSound(request: NewInvitation): void {
  const { kind, settings, days, rated, word } = request;
  if (days && !hasTrait(kind, 'slow')) throw invalid(`days: only for ${slowKinds.join(', ')}.`);
  if (typeof word === 'string' && !games[kind].contract.move.safeParse(wordMove(word)).success)
    throw invalid(`word: ${kind} does not begin with one.`);
  if (isForAnybody(request) && usesUpload(settings))
    throw invalid('settings.dictionary: an own list cannot be offered to anybody.');
  if (!rated) return;
  if (!hasTrait(kind, 'ranked')) throw invalid(`rated: ${kind} has no rating.`);
  if (!bundledIds.includes(dictionaryIn(settings) ?? 'en'))
    throw invalid('rated: needs one of the bundled dictionaries.');
  const chosen = Object.keys(settings).find((name) => !freeWhenRated.includes(name));
  if (chosen) throw invalid(`settings.${chosen}: cannot be chosen in a rated game.`);
}

/** Refuses two who may not play each other. Before anybody is known to accept, there is one. */
export async function requireMatch(
  players: [Player] | [Player, Player],
  rated: boolean,
  isBlocked: InvitingParts['isBlocked'],
): Promise<void> {
  const [one, other] = players;
  if (other && (await isBlocked(one.id, other.id)))
    throw new ProblemError('forbidden', 'You cannot play with this player.');
  if (rated && players.some(({ guest }) => guest))
    throw new ProblemError('forbidden', 'A rated game is for accounts. A guest has to sign up.');
}

/** By inviter and invitee. Accepting one clears the count. */
export const pairThrottle = (counters: Kit['counters']): Throttle =>
  createThrottle(counters, 'invitations to this player', limits.invitationsPerPairPerHour, hourMs);

export function createInviting(parts: InvitingParts): Invite {
  const { invitations, keeper, engine, derive, counters, now } = parts;
  const inOrder = oneAtATime();
  const byPlayer = createThrottle(counters, 'invitations', limits.invitationsPerHour, hourMs);
  const byPair = pairThrottle(counters);
  const listed = createThrottle(
    counters,
    'public invitations',
    limits.publicInvitationsPerHour,
    hourMs,
  );
  // Blocking a guest does not stop the next one.
  const byGuests = createThrottle(
    counters,
    "guests' invitations to this player",
    limits.guestInvitationsPerHour,
    hourMs,
  );

  async function requireFewer(list: string, most: number, what: string): Promise<void> {
    if ((await invitations.list(list, { skip: most - 1, take: 1 })).length === 0) return;
    throw new ProblemError('forbidden', `You have ${most} ${what}. Withdraw one first.`);
  }

  async function requireRoom(from: Player, request: NewInvitation, address: string): Promise<void> {
    const { to, days } = request;
    const isListed = isForAnybody(request);
    if (days) await requireSlowRoom(parts.games, from);
    await requireFewer(lists.openFrom(from.id), limits.openInvitations, 'open invitations');
    if (isListed)
      await requireFewer(lists.publicFrom(from.id), limits.publicInvitations, 'public invitations');
    if (!parts.rateLimited) return;
    await byPlayer.take(from.id);
    if (isListed) await listed.take(address);
    if (!to) return;
    await byPair.take(`${from.id} ${to}`);
    if (from.guest) await byGuests.take(`${address} ${to}`);
  }

  async function draft(
    id: string,
    from: Player,
    request: NewInvitation,
    address: string,
  ): Promise<StoredInvitation> {
    const { kind, settings, days = null, rated, visibility, word = null } = request;
    requireSound(request);
    if (request.to === from.id) throw invalid('to: is you.');
    await requireRoom(from, request, address);
    const to = request.to ? await parts.findPlayer(request.to, from.id) : null;
    await requireMatch(to ? [from, to] : [from], rated, parts.isBlocked);

    const terms = { kind, settings, days, rated, visibility };
    const move = word === null ? null : wordMove(word);
    const table = tableFor(terms, [from, to ?? from]);
    return {
      format: storedFormat,
      version: 0,
      wakeAt: null,
      id,
      ...terms,
      shownSettings: await engine.tryOut(table, move && { player: from, move, address }),
      from,
      to,
      word,
      stage: { status: 'open' },
      settled: false,
      createdAt: now(),
      expiresAt: now() + (days ? waitsMs.slow : waitsMs.live),
    };
  }

  return (from, request, { key = randomUUID(), address }) =>
    inOrder(from.id, async () => {
      const idAt = (time: number): string =>
        derivedGameId(derive, `invitation ${from.id} ${dateOf(time)} ${key}`);
      const id = idAt(now());
      const made = (await keeper.load(id)) ?? (await keeper.load(idAt(now() - dayMs)));
      return made ?? keeper.open(await draft(id, from, request, address));
    });
}
