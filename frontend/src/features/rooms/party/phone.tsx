import { Suspense, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../../platform/i18n/format';
import { callBack } from '../../../platform/live/call-back';
import { useStored } from '../../../platform/storage/use-stored';
import { Countdown } from '../../../play/online/countdown';
import { markerOfPlayer } from '../../../play/players/marker';
import { Podium, winnersText } from '../../../play/standings/podium';
import { stepsOf } from '../../../play/standings/rows';
import { Button, ButtonRow } from '../../../ui/button';
import { Confetti } from '../../../ui/confetti';
import { Loading, Spoken } from '../../../ui/notices';
import { useTitle } from '../../../ui/page';
import { useMembership, type LobbyProps } from '../lobby-page';
import { Leave } from '../rematch';
import { hostName } from '../room';
import { GuestList } from './guest-list';
import { Begin, EndEarly, Onward } from './host-controls';
import { PartyLobby, ScreenLink } from './lobby';
import { revealedIn } from './meaning';
import { captionOf, momentOf, type Party } from './party';
import { Choosing, Guessing, placeText, Revealed, Scene, type SceneProps } from './phone-scenes';
import styles from './phone.module.css';
import { useAwayNote } from './standing';
import { podiumSeen, WithParty } from './use-party';

type PhoneProps = SceneProps & LobbyProps;

/** Calls a player back to the tab when there is something for them to do. */
function useCallBack({ party, you }: SceneProps): void {
  const { t } = useTranslation();
  const { phase, wordmaster } = party.party;
  const tell = useEffectEvent(() => {
    const isDue = wordmaster?.id === you.id ? phase === 'choosing' : phase === 'guessing';
    if (isDue && you.seat !== null) callBack(captionOf(t, party), 'turn');
  });
  const moment = momentOf(party);
  useEffect(() => tell(), [moment]);
}

function Playing({ leaving, ...scene }: PhoneProps): ReactNode {
  const { t } = useTranslation();
  const { room, party, you } = scene;
  const { phase, deadline, number } = party.party;
  const isHost = room.hostId === you.id;
  const caption = captionOf(t, party);
  const away = useAwayNote(room, party);
  const word = phase === 'revealed' ? revealedIn(party) : undefined;
  useTitle(caption);
  useCallBack(scene);

  return (
    <div className={styles.phone}>
      <div className={styles.strip}>
        <p role="status">
          {caption}
          {word && <Spoken>{t('party.wordWas', { word })}</Spoken>}
        </p>
        <Countdown
          deadline={deadline}
          warnsOf={phase === 'revealed' ? undefined : room.party?.wordSeconds}
        />
        {isHost && <Onward party={party} />}
      </div>
      <Suspense fallback={<Loading />}>
        {phase === 'choosing' && <Choosing key={number} {...scene} />}
        {phase === 'guessing' && <Guessing key={number} {...scene} />}
        {phase === 'revealed' && <Revealed {...scene} />}
      </Suspense>
      <div className={styles.foot}>
        <p role="status">
          {away ||
            (phase === 'revealed' &&
              !isHost &&
              t('party.waitForHost', { name: isolate(hostName(t, room)) }))}
        </p>
        <ButtonRow>
          {isHost ? (
            <>
              <ScreenLink room={room} look="quiet" />
              <GuestList room={room} />
              <EndEarly party={party} />
            </>
          ) : (
            <Leave room={room} you={you} leaving={leaving} />
          )}
        </ButtonRow>
      </div>
    </div>
  );
}

function Over({ room, party, you, leaving }: PhoneProps): ReactNode {
  const { t } = useTranslation();
  const { leaders, place } = party.party;
  const steps = stepsOf(leaders);
  const isHost = room.hostId === you.id;
  const isOnPodium = place !== null && steps.some((step) => step.place === place);
  useTitle(t('party.podium.title'));

  return (
    <div className={styles.phone}>
      {isOnPodium && <Confetti />}
      <Scene title={winnersText(t, steps)}>
        <div className={styles.podium}>
          <Podium steps={steps} isWhole={leaders.length >= party.playerCount} />
        </div>
        <p className={styles.place} data-seat={markerOfPlayer(you)}>
          {placeText(t, party)}
        </p>
        {isHost ? <Begin again room={room} /> : <p>{t('party.podium.stay')}</p>}
      </Scene>
      <ButtonRow>
        <Button look="quiet" onClick={() => podiumSeen.set(party.code)}>
          {t('rematch.lobby')}
        </Button>
        <Leave room={room} you={you} leaving={leaving} />
      </ButtonRow>
    </div>
  );
}

/** A party as one of its people has it, from the lobby to the podium. */
export default function PartyPhone(props: LobbyProps): ReactNode {
  const { room } = props;
  const seen = useStored(podiumSeen);
  const [witnessed, setWitnessed] = useState<string | null>(null);
  if (room.status === 'playing' && witnessed !== room.challengeCode)
    setWitnessed(room.challengeCode);
  useMembership(props);

  function show(party: Party | null): ReactNode {
    if (party && party.party.phase !== 'over') return <Playing {...props} party={party} />;
    // Who comes in afterwards has come for the next party.
    const wasThere = party && (party.party.place !== null || witnessed === party.code);
    if (wasThere && seen !== party.code) return <Over {...props} party={party} />;
    return <PartyLobby {...props} />;
  }

  return <WithParty code={room.challengeCode}>{show}</WithParty>;
}
