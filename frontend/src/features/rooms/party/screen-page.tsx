import type { Room } from '@reverse-hangman/shared/contracts/room';
import { normaliseRoomCode } from '@reverse-hangman/shared/room-code';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { usePlayer } from '../../../platform/api/use-connection';
import { isolate } from '../../../platform/i18n/format';
import { useCue } from '../../../platform/sound';
import { useStored } from '../../../platform/storage/use-stored';
import { QrCode } from '../../../play/online/invitation';
import { isLoopback } from '../../../play/online/loopback';
import { LostNotice } from '../../../play/online/lost-notice';
import { Button, ButtonLink } from '../../../ui/button';
import { Loaded, Loading, Spoken } from '../../../ui/notices';
import { DeadEnd, useTitle } from '../../../ui/page';
import { linkTo, siteOf } from '../invitation';
import { TurnedAway } from '../join-form';
import { memberOf, spacedCode } from '../room';
import { useRoom } from '../use-room';
import { Clock } from './clock';
import { Arrivals } from './crowd';
import { GuestList } from './guest-list';
import { Begin, EndEarly, Onward } from './host-controls';
import { revealedIn } from './meaning';
import { captionOf, momentOf, mostLegible, playersOf, stepsOf, type Party } from './party';
import { winnersText } from './podium';
import { scenes } from './screen-scenes';
import styles from './screen.module.css';
import { useAwayNote, useWaitingFor } from './standing';
import { podiumSeen, useScreen, WithParty } from './use-party';

/** Nobody touches a projector's computer for minutes, and it would go dark. */
function useAwake(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return undefined;
    const locks: Promise<WakeLockSentinel | null>[] = [];
    // A browser takes the lock away whenever the tab is hidden.
    const ask = (): void => void locks.push(navigator.wakeLock.request().catch(() => null));
    ask();
    document.addEventListener('visibilitychange', ask);
    return () => {
      document.removeEventListener('visibilitychange', ask);
      for (const lock of locks) void lock.then((held) => held?.release());
    };
  }, []);
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => undefined);
}

interface FootProps {
  room: Room;
  /** One sentence for the whole room. */
  note: string;
  /** The party that goes on, if one does. */
  live?: Party;
  /** The host's buttons. */
  children: ReactNode;
}

function Foot({ room, note, live, children }: FootProps): ReactNode {
  const { t } = useTranslation();
  const isHost = usePlayer()?.id === room.hostId;
  return (
    <div className={styles.foot}>
      <p role="status">{note}</p>
      <div className={styles.tools}>
        {isHost && <GuestList room={room} />}
        {isHost && live && <EndEarly party={live} />}
        {isHost && !live && (
          <ButtonLink
            look="quiet"
            to={`/rooms/${room.code}`}
            onClick={() => podiumSeen.set(room.challengeCode ?? undefined)}
          >
            {t('terms.title')}
          </ButtonLink>
        )}
        {document.fullscreenEnabled && (
          <Button look="quiet" onClick={toggleFullScreen}>
            {t('party.screen.full')}
          </Button>
        )}
      </div>
      {isHost && children}
    </div>
  );
}

function Gathering({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const link = linkTo(room);
  const players = playersOf(room);
  useTitle(t('party.lobby.title', { code: spacedCode(room.code) }));

  return (
    <div className={styles.screen}>
      <div className={styles.gathering}>
        <div className={styles.door}>
          <QrCode text={link} label={t('invitation.qr')} />
          <p>{t('lobby.typeCode', { site: siteOf(link) })}</p>
          <b>{spacedCode(room.code)}</b>
          {isLoopback(link) && <small>{t('invitation.loopback')}</small>}
        </div>
        <div className={styles.arrivals}>
          <h1>{t('party.screen.welcome', { kind: t(`kinds.${room.kind}`) })}</h1>
          <h2 aria-live="polite">{t('party.lobby.players', { count: players.length })}</h2>
          {players.length > mostLegible && (
            <p>
              {t('party.screen.latest', {
                names: players
                  .slice(-3)
                  .reverse()
                  .map(({ name }) => isolate(name)),
              })}
            </p>
          )}
          <Arrivals players={players} />
        </div>
      </div>
      <Foot room={room} note={useWaitingFor(room)}>
        <Begin room={room} />
      </Foot>
    </div>
  );
}

const cues = { choosing: 'move', guessing: 'turn', revealed: 'good', over: 'win' } as const;

function Show({ room, party }: { room: Room; party: Party }): ReactNode {
  const { t } = useTranslation();
  const { phase, number, deadline, finished, playing } = party.party;
  const screen = useScreen(party.code);
  const isOver = phase === 'over';
  const title = isOver ? winnersText(t, stepsOf(party.party.leaders)) : captionOf(t, party);
  const word = phase === 'revealed' ? revealedIn(party) : undefined;
  const away = useAwayNote(room, party);
  const Scene = scenes[phase];
  const link = linkTo(room);
  useTitle(title);
  useCue(momentOf(party), cues[phase]);

  function note(): string {
    if (isOver) return '';
    return away || (phase === 'guessing' ? t(`party.rule.${party.kind}`) : '');
  }

  return (
    <div className={styles.screen}>
      <div className={styles.head} data-over={isOver}>
        <div aria-live="polite">
          <h1>{title}</h1>
          {word && <Spoken>{t('party.wordWas', { word })}</Spoken>}
          {phase === 'guessing' && (
            <p aria-live="off">{t('party.finished', { finished, playing })}</p>
          )}
        </div>
        {!isOver && (
          <div className={styles.clock}>
            <Clock
              deadline={deadline}
              warnsOf={phase === 'revealed' ? undefined : room.party?.wordSeconds}
            />
          </div>
        )}
        <div className={styles.join}>
          <p>
            {siteOf(link)} <b>{spacedCode(room.code)}</b>
          </p>
          <QrCode text={link} label={t('invitation.qr')} />
        </div>
      </div>
      <div className={styles.scene}>
        {screen?.number === number ? <Scene party={party} screen={screen} /> : <Loading />}
      </div>
      <Foot room={room} note={note()} live={isOver ? undefined : party}>
        {isOver ? (
          <>
            <Button onClick={() => podiumSeen.set(party.code)}>{t('rematch.lobby')}</Button>
            <Begin again room={room} />
          </>
        ) : (
          <Onward party={party} />
        )}
      </Foot>
    </div>
  );
}

function PartyOnScreen({ room }: { room: Room }): ReactNode {
  const seen = useStored(podiumSeen);
  useAwake();
  return (
    <WithParty code={room.challengeCode}>
      {(party) =>
        party && party.code !== seen ? (
          <Show room={room} party={party} />
        ) : (
          <Gathering room={room} />
        )
      }
    </WithParty>
  );
}

function RoomOnScreen({ room }: { room: Room | null }): ReactNode {
  const { t } = useTranslation();
  const playerId = usePlayer()?.id;
  if (!room) return <TurnedAway reason="closed" />;
  const isLockedOut = room.hasPassword && !memberOf(room, playerId);
  if (room.party && !isLockedOut) return <PartyOnScreen room={room} />;

  const reason = room.party ? 'locked' : 'noParty';
  return (
    <DeadEnd title={t(`party.screen.${reason}.title`)} text={t(`party.screen.${reason}.text`)}>
      <ButtonLink look="filled" to={`/rooms/${room.code}`}>
        {t('lobby.back', { code: spacedCode(room.code) })}
      </ButtonLink>
    </DeadEnd>
  );
}

/** Anybody with the code may show it. The host's own browser has the controls too. */
export default function ScreenPage(): ReactNode {
  const code = normaliseRoomCode(useParams().code ?? '');
  return (
    <>
      <Loaded query={useRoom(code)}>{(room) => <RoomOnScreen room={room} />}</Loaded>
      <LostNotice />
    </>
  );
}
