// What the host has chosen to play: the game, its settings, its computers, and whether as a party.
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { RoomEdit } from '@reverse-hangman/shared/contracts/room';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { orThrow } from '@reverse-hangman/shared/result';
import { hiddenListId } from '@reverse-hangman/shared/word-lists';
import { usesUpload } from '../engine/settings';
import { games } from '../games/registry';
import type { StoredRoom } from './room';
import * as seating from './seating';

/** Gives the settings with their defaults filled in. A refusal is thrown. */
export type CheckSettings = (
  choice: Pick<StoredRoom, 'kind' | 'settings' | 'party'>,
  hostId: string,
) => Promise<JsonObject>;

type Choice = Pick<RoomEdit, 'kind' | 'settings' | 'computers' | 'party'>;

function editedSettings({ kind, settings }: StoredRoom, edit: JsonObject): JsonObject {
  const edited = games[kind].editSettings?.(settings, edit) ?? { ...settings, ...edit };
  // A host who is not shown the list's id sends back what they were shown.
  return edit.dictionary === hiddenListId && usesUpload(settings)
    ? { ...edited, dictionary: settings.dictionary }
    : edited;
}

function seated(room: StoredRoom, choice: Choice): StoredRoom {
  const { kind = room.kind, party = room.party, computers } = choice;
  const withComputers = (next: StoredRoom): StoredRoom =>
    orThrow(seating.seatComputers(next, computers ?? next.computers));
  if (party) return withComputers(seating.seatForParty({ ...room, kind }, party));
  if (room.party) return withComputers(orThrow(seating.seatAfterParty({ ...room, kind })));
  if (kind === room.kind) return withComputers(room);
  return seating.fillSeats(withComputers(seating.seatForGame(room, kind)));
}

export async function withChoice(
  before: StoredRoom,
  choice: Choice,
  hostId: string,
  check: CheckSettings,
): Promise<StoredRoom> {
  const room = seated(before, choice);
  const isOtherGame = room.kind !== before.kind;
  if (!isOtherGame && !choice.settings && choice.party === undefined) return room;

  const edit = choice.settings ?? {};
  const asked = isOtherGame ? edit : editedSettings(room, edit);
  const settings = await check({ ...room, settings: asked }, hostId);
  const keepsList = before.party && usesUpload(settings) && settings.dictionary !== edit.dictionary;
  const listChosenBy = keepsList ? before.listChosenBy : hostId;
  if (room.party) return { ...room, settings, listChosenBy };
  // An ordinary room shows its list to its players.
  if (listChosenBy !== hostId)
    throw new ProblemError('forbidden', "The word list is another host's. Choose one of your own.");
  return { ...room, settings, listChosenBy: undefined };
}
