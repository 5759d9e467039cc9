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

/** A row of the table. A phone is not told what the others have just gained. */
export type Row = Pick<Runner, 'player' | 'place' | 'points'> & Partial<Pick<Runner, 'gained'>>;

export const captionOf = (t: TFunction, party: Party): string =>
  t('party.caption', { number: party.party.number, of: party.wordCount, ...contextOf(party.kind) });

/** Changes whenever the party comes to show something else. */
export const momentOf = ({ code, party }: Party): string =>
  [code, party.number, party.phase].join();

export const isHostAway = (room: Room): boolean => !memberOf(room, room.hostId)?.connected;

export const playersOf = (room: Room): Room['players'] =>
  room.players.filter(({ seat }) => seat !== null);

export interface Step {
  place: number;
  points: number;
  players: Row['player'][];
}

/** The podium's steps, the highest first. Equal points share one, and none is for no points. */
export function stepsOf(rows: readonly Row[]): Step[] {
  return [1, 2, 3].flatMap((place) => {
    const sharing = rows.filter((row) => row.place === place && row.points > 0);
    const players = sharing.map(({ player }) => player);
    return sharing[0] ? [{ place, points: sharing[0].points, players }] : [];
  });
}

/** Beyond these, no name can be read from the back of a room. */
export const mostLegible = 48;
const mostInLanes = 7;

interface Grid {
  /** A lane is as wide as the screen. A wall is a mosaic, which is read by its colours. */
  look: 'lanes' | 'bars' | 'wall';
  columns: number;
  rows: number;
}

/** A grid with a cell for everybody, in which a cell is wide enough for a name. */
export function gridFor(count: number): Grid {
  const look = count <= mostInLanes ? 'lanes' : count <= mostLegible ? 'bars' : 'wall';
  const columns = look === 'lanes' ? 1 : Math.ceil(Math.sqrt(count / (look === 'bars' ? 2.5 : 2)));
  return { look, columns, rows: Math.max(1, Math.ceil(count / columns)) };
}
