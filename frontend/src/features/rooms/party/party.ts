import type { Challenge, PartyPace } from '@reverse-hangman/shared/contracts/challenge';
import type { PartyScreen } from '@reverse-hangman/shared/contracts/party';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { TFunction } from 'i18next';
import { contextOf } from '../../../play/challenges/board';
import { memberOf } from '../room';

/** The challenge that a party's room plays. */
export type Party = Challenge & { party: PartyPace };

export const isParty = (challenge: Challenge): challenge is Party => challenge.party !== null;

export type Runner = PartyScreen['players'][number];

export const captionOf = (t: TFunction, party: Party): string =>
  t('party.caption', { number: party.party.number, of: party.wordCount, ...contextOf(party.kind) });

/** Changes whenever the party comes to show something else. */
export const momentOf = ({ code, party }: Party): string =>
  [code, party.number, party.phase].join();

export const isHostAway = (room: Room): boolean => !memberOf(room, room.hostId)?.connected;

export const playersOf = (room: Room): Room['players'] =>
  room.players.filter(({ seat }) => seat !== null);
