import type { Room } from '@reverse-hangman/shared/contracts/room';
import { limits } from '@reverse-hangman/shared/limits';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../../platform/api/use-connection';
import { isolate } from '../../../platform/i18n/format';
import { hostName } from '../room';
import { useWordsObstacle } from './host-controls';
import { isHostAway, playersOf, type Party } from './party';

/** What a party that has not begun is waiting for. */
export function useWaitingFor(room: Room): string {
  const { t } = useTranslation();
  const isHost = usePlayer()?.id === room.hostId;
  const obstacle = useWordsObstacle(room);
  const name = isolate(hostName(t, room));

  if (obstacle) return t('lobby.needsWords');
  if (!isHost && isHostAway(room)) return t('party.away.lobby', { name });
  if (!room.ready) return t('party.lobby.tooFew');
  if (!isHost) return t('lobby.waitForHost', { name });
  return t(playersOf(room).length < limits.playersInParty ? 'lobby.ready' : 'party.lobby.full');
}

/** Empty while the host is there. */
export function useAwayNote(room: Room, { party }: Party): string {
  const { t } = useTranslation();
  const isHost = usePlayer()?.id === room.hostId;
  const movesOn = party.phase === 'revealed' && party.deadline !== null;
  if (isHost || !(movesOn || isHostAway(room))) return '';
  return t('party.away.playing', { name: isolate(hostName(t, room)) });
}
