import { publicLink } from '@reverse-hangman/shared/codes';
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { MoveEnvelope } from '@reverse-hangman/shared/contracts/game';
import type { Invitation } from '@reverse-hangman/shared/contracts/invitation';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Table } from '../engine/new-game';
import { publicSettings } from '../engine/settings';
import type { Schema, Versioned } from '../store/collections';

export type Terms = Pick<Invitation, 'kind' | 'settings' | 'days' | 'rated' | 'visibility'>;

export interface Acceptance {
  status: 'accepted';
  by: Player;
  /** The idempotency key that it came with. */
  key?: string;
  gameId: string;
}

export interface StoredInvitation extends Versioned, Terms, Pick<Invitation, 'id' | 'from' | 'to'> {
  stage: { status: 'open' | 'declined' | 'withdrawn' } | Acceptance;
  /** The settings as its game will have them: with defaults, and without a chosen board. */
  shownSettings: JsonObject;
  /** The inviter's first word, until it is played. */
  word: string | null;
  /** Whether all that follows from its stage has been done. */
  settled: boolean;
  createdAt: number;
  expiresAt: number;
}

export const lists = {
  public: 'public',
  of: (playerId: string): string => `player ${playerId}`,
  openOf: (playerId: string): string => `open ${playerId}`,
  openFrom: (playerId: string): string => `from ${playerId}`,
  publicFrom: (playerId: string): string => `public ${playerId}`,
};

export const inviteeOf = ({ stage, to }: StoredInvitation): Player | null =>
  stage.status === 'accepted' ? stage.by : to;

export const invitationsSchema: Schema<StoredInvitation> = {
  name: 'invitation',
  idOf: ({ id }) => id,
  listsOf(invitation) {
    const { from, to, stage, visibility } = invitation;
    const ids = [from, inviteeOf(invitation)].flatMap((player) => player?.id ?? []);
    if (stage.status !== 'open') return ids.map(lists.of);
    const listed = !to && visibility === 'public' ? [lists.public, lists.publicFrom(from.id)] : [];
    return [...ids.map(lists.of), ...ids.map(lists.openOf), lists.openFrom(from.id), ...listed];
  },
};

export const withdrawn = (invitation: StoredInvitation): StoredInvitation =>
  invitation.stage.status === 'open'
    ? { ...invitation, stage: { status: 'withdrawn' } }
    : invitation;

export const wordMove = (word: string): MoveEnvelope => ({ type: 'word', word });

/** The inviter has seat 0, which chooses the first word. */
export const tableFor = (terms: Terms, players: Player[]): Table => ({
  kind: terms.kind,
  settings: terms.settings,
  opponent: 'online',
  days: terms.days ?? undefined,
  ranked: terms.rated,
  listed: terms.rated || terms.visibility === 'public',
  seats: players.map((player) => ({ players: [player], computer: null })),
});

export function present(
  invitation: StoredInvitation,
  readerId: string | undefined,
  publicUrl: string | undefined,
): Invitation {
  const { id, kind, days, rated, visibility, from, stage, shownSettings } = invitation;
  const to = inviteeOf(invitation);
  const isTheirs = readerId !== undefined && (readerId === from.id || readerId === to?.id);
  return {
    id,
    status: stage.status,
    kind,
    settings: readerId === from.id ? shownSettings : publicSettings(shownSettings),
    days,
    rated,
    visibility,
    from,
    to,
    hasWord: invitation.word !== null,
    gameId: isTheirs && stage.status === 'accepted' ? stage.gameId : null,
    link: publicLink(publicUrl, 'invitation', id),
    createdAt: new Date(invitation.createdAt).toISOString(),
    expiresAt: new Date(invitation.expiresAt).toISOString(),
  };
}
