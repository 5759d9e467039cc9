import type { PartyTerms } from '@reverse-hangman/shared/contracts/party';
import type { Room, RoomEdit } from '@reverse-hangman/shared/contracts/room';
import { codeOf } from '@reverse-hangman/shared/client/retry';
import { kindsWith } from '@reverse-hangman/shared/games/traits';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Face } from '../../../play/players/face';
import { markerOfPlayer } from '../../../play/players/marker';
import { PlayerName } from '../../../play/players/player-name';
import { GameField } from '../../../play/terms-fields';
import { Button, ButtonLink, ButtonRow } from '../../../ui/button';
import { Alert, Failure } from '../../../ui/notices';
import { Columns, Panel } from '../../../ui/page';
import { Evening } from '../evening';
import { RoomInvitation } from '../invitation';
import { LobbyPage, type LobbyProps } from '../lobby-page';
import { editRoom, memberOf, moveMember } from '../room';
import { useRoomAction } from '../use-room';
import { PartyFields, partyFor } from './fields';
import { GuestList } from './guest-list';
import { Begin } from './host-controls';
import styles from './lobby.module.css';
import { playersOf } from './party';
import { useWaitingFor } from './standing';

type ScreenLinkProps = { room: Room } & Pick<ComponentProps<typeof ButtonLink>, 'look'>;

/** A host who plays gets it in a tab of its own, which can go to the projector. */
export function ScreenLink({ room, look }: ScreenLinkProps): ReactNode {
  const { t } = useTranslation();
  const plays = memberOf(room, room.hostId)?.seat !== null;
  return (
    <ButtonLink look={look} to={`/rooms/${room.code}/screen`} target={plays ? '_blank' : undefined}>
      {t('party.host.screen')}
    </ButtonLink>
  );
}

function Settings({ room, party }: { room: Room; party: PartyTerms }): ReactNode {
  const { t } = useTranslation();
  const { mutate, error } = useRoomAction();
  const edit = (change: RoomEdit): void => mutate(editRoom(room, change));

  return (
    <Panel title={t('terms.title')}>
      <GameField
        kinds={kindsWith('challenge')}
        game={room}
        onChange={(game) => edit({ ...game, party: partyFor(game.kind, party) })}
      />
      <PartyFields terms={{ ...room, party }} onChange={edit} />
      <div>
        <Button look="quiet" onClick={() => edit({ party: null })}>
          {t('party.terms.ordinary')}
        </Button>
      </div>
      {error && codeOf(error) === 'room-full' ? (
        <Alert text={t('party.terms.tooMany')} />
      ) : (
        <Failure error={error} />
      )}
    </Panel>
  );
}

const namesShown = 40;

function Present({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const players = playersOf(room);
  const count = players.length - namesShown;
  return (
    <Panel title={t('party.lobby.players', { count: players.length })}>
      <ul className={styles.present}>
        {players
          .slice(-namesShown)
          .reverse()
          .map((player) => (
            <li key={player.id} data-seat={markerOfPlayer(player)}>
              <Face playerId={player.id} away={!player.connected} />
              <PlayerName player={player} />
            </li>
          ))}
        {count > 0 && <li>{t('party.more', { count })}</li>}
      </ul>
    </Panel>
  );
}

export function PartyLobby(props: LobbyProps): ReactNode {
  const { t } = useTranslation();
  const { room, you } = props;
  const isHost = room.hostId === you.id;
  const { mutate, error } = useRoomAction();
  const waitingFor = useWaitingFor(room);
  const plays = you.seat !== null;
  const tools = (
    <>
      {isHost && <GuestList room={room} />}
      <Button look="quiet" onClick={() => mutate(moveMember(room, you.id, plays ? null : 0))}>
        {t(plays ? 'lobby.watch' : 'party.lobby.play')}
      </Button>
      <Failure error={error} />
    </>
  );

  return (
    <LobbyPage {...props} tools={tools}>
      {(nameField) => (
        <>
          <div className={styles.welcome}>
            <p className={styles.you} data-seat={markerOfPlayer(you)}>
              <Face playerId={you.id} />
              <span>
                <bdi>{you.name}</bdi>{' '}
                <small>{t(plays ? 'party.lobby.in' : 'party.lobby.watching')}</small>
              </span>
            </p>
            {nameField}
            <p role="status">{waitingFor}</p>
            {isHost && (
              <ButtonRow>
                <Begin room={room} />
                <ScreenLink room={room} />
              </ButtonRow>
            )}
            {!isHost && room.kind === 'reverse-hangman' && (
              <p className={styles.rule}>{t('party.rule.reverse-hangman')}</p>
            )}
          </div>
          <Columns>
            <div className={styles.column}>
              {isHost && <RoomInvitation room={room} />}
              <Present room={room} />
              <Evening room={room} you={you} />
            </div>
            {isHost && room.party ? (
              <Settings room={room} party={room.party} />
            ) : (
              <RoomInvitation room={room} />
            )}
          </Columns>
        </>
      )}
    </LobbyPage>
  );
}
