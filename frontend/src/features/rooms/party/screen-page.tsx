import { normaliseCode } from '@reverse-hangman/shared/codes';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { usePlayer } from '../../../platform/api/use-connection';
import { isolate } from '../../../platform/i18n/format';
import { useCue } from '../../../platform/sound';
import { useStored } from '../../../platform/storage/use-stored';
import { Arrivals } from '../../../play/big-screen/crowd';
import { mostLegible } from '../../../play/big-screen/grid';
import { GatheringScreen, PlayScreen, ScreenFoot } from '../../../play/big-screen/screen';
import { linkTo, spacedCode } from '../../../play/online/codes';
import { Countdown } from '../../../play/online/countdown';
import { LostNotice } from '../../../play/online/lost-notice';
import { winnersText } from '../../../play/standings/podium';
import { stepsOf } from '../../../play/standings/rows';
import { Button, ButtonLink } from '../../../ui/button';
import { Loaded, Loading, Spoken } from '../../../ui/notices';
import { DeadEnd, useTitle } from '../../../ui/page';
import { TurnedAway } from '../joining';
import { memberOf, titleOf } from '../room';
import { useRoom } from '../use-room';
import { GuestList } from './guest-list';
import { Begin, EndEarly, Onward } from './host-controls';
import { revealedIn } from './meaning';
import { captionOf, momentOf, playersOf, type Party } from './party';
import { scenes } from './screen-scenes';
import { useAwayNote, useWaitingFor } from './standing';
import { podiumSeen, useScreen, WithParty } from './use-party';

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
  const tools = (
    <>
      <GuestList room={room} />
      {live ? (
        <EndEarly party={live} />
      ) : (
        <ButtonLink
          look="quiet"
          to={`/rooms/${room.code}`}
          onClick={() => podiumSeen.set(room.challengeCode ?? undefined)}
        >
          {t('terms.title')}
        </ButtonLink>
      )}
    </>
  );
  return (
    <ScreenFoot note={note} tools={isHost && tools}>
      {isHost && children}
    </ScreenFoot>
  );
}

function Gathering({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const players = playersOf(room);
  useTitle(titleOf(t, room));

  return (
    <GatheringScreen
      link={linkTo('room', room)}
      code={room.code}
      heading={<h1>{t('party.screen.welcome', { kind: t(`kinds.${room.kind}`) })}</h1>}
      count={players.length}
      foot={
        <Foot room={room} note={useWaitingFor(room)}>
          <Begin room={room} />
        </Foot>
      }
    >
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
    </GatheringScreen>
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
  useTitle(title);
  useCue(momentOf(party), cues[phase]);

  function note(): string {
    if (isOver) return '';
    return away || (phase === 'guessing' ? t(`party.rule.${party.kind}`) : '');
  }

  return (
    <PlayScreen
      link={linkTo('room', room)}
      code={room.code}
      heading={
        <>
          <h1>{title}</h1>
          {word && <Spoken>{t('party.wordWas', { word })}</Spoken>}
          {phase === 'guessing' && (
            <p aria-live="off">{t('party.finished', { finished, playing })}</p>
          )}
        </>
      }
      clock={
        !isOver && (
          <Countdown
            deadline={deadline}
            warnsOf={phase === 'revealed' ? undefined : room.party?.wordSeconds}
          />
        )
      }
      foot={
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
      }
    >
      {screen?.number === number ? <Scene party={party} screen={screen} /> : <Loading />}
    </PlayScreen>
  );
}

function PartyOnScreen({ room }: { room: Room }): ReactNode {
  const seen = useStored(podiumSeen);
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
  const code = normaliseCode(useParams().code ?? '');
  return (
    <>
      <Loaded query={useRoom(code)}>{(room) => <RoomOnScreen room={room} />}</Loaded>
      <LostNotice />
    </>
  );
}
