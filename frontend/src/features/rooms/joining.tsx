import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { limits } from '@reverse-hangman/shared/limits';
import { hasReason } from '@reverse-hangman/shared/problems';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAccount } from '../../platform/api/connection';
import { usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { EntryProblem } from '../../play/open-games';
import { Portrait } from '../../play/players/face';
import { JoinForm } from '../../play/players/join-form';
import { useGuestName } from '../../play/players/names';
import { Button, ButtonLink } from '../../ui/button';
import { Field } from '../../ui/form';
import { Loading } from '../../ui/notices';
import { DeadEnd, Mascot, Narrow, Page } from '../../ui/page';
import { faultOfName, hostName, titleOf } from './room';
import { useRoomAction } from './use-room';

interface TurnedAwayProps {
  reason: 'closed' | 'out' | 'removed' | 'shut' | 'full' | 'partyFull';
  retry?: [label: string, onClick: () => void];
}

export function TurnedAway({ reason, retry }: TurnedAwayProps): ReactNode {
  const { t } = useTranslation();
  return (
    <DeadEnd title={t(`door.${reason}.title`)} text={t(`door.${reason}.text`)}>
      <ButtonLink look="filled" to="/rooms">
        {t('door.another')}
      </ButtonLink>
      {retry && <Button onClick={retry[1]}>{retry[0]}</Button>}
    </DeadEnd>
  );
}

/** Asks for a name and a password where it must, and otherwise lets the visitor straight in. */
export function Joining({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const { chosen } = useGuestName();
  const isGuest = !isAccount(usePlayer());
  const [asksName] = useState(isGuest && faultOfName(room, chosen ?? '') !== undefined);
  const [isOpen] = useState(!asksName && !room.hasPassword);
  const [password, setPassword] = useState('');
  const { mutate, isPending, error } = useRoomAction();
  const code = error && codeOf(error);

  const join = (): void =>
    mutate((api) => api('POST /rooms/:code/players', { code: room.code, body: { password } }));
  const walkIn = useEffectEvent(join);
  useEffect(() => {
    if (isOpen) walkIn();
  }, [isOpen]);

  if (code === 'room-full')
    return (
      <TurnedAway reason={room.party ? 'partyFull' : 'full'} retry={[t('site.retry'), join]} />
    );
  if (hasReason(error, 'blocked')) return <TurnedAway reason="shut" />;
  if (isOpen && !error && !room.hasPassword) return <Loading />;

  const wrongPassword = code === 'forbidden' && room.hasPassword;
  return (
    <Page
      title={titleOf(t, room)}
      intro={t(room.status === 'playing' ? 'door.playing' : 'door.invited', {
        name: isolate(hostName(t, room)),
        kind: t(`kinds.${room.kind}`),
        context: room.party ? 'party' : undefined,
      })}
    >
      <Narrow>
        {room.party ? <Portrait playerId={room.hostId} /> : <Mascot mood="waiting" />}
        <JoinForm
          asksName={asksName}
          hint={t('name.hint')}
          faultOf={(name) => faultOfName(room, name)}
          fields={
            room.hasPassword && (
              <Field
                label={t('door.password')}
                type="password"
                value={password}
                fault={wrongPassword && t('door.wrongPassword')}
                maxLength={limits.passwordLength}
                autoComplete="off"
                onChange={setPassword}
              />
            )
          }
          action={t('door.join')}
          joining={isPending}
          onJoin={join}
        >
          {(failure) => {
            const problem = failure ? codeOf(failure) : !wrongPassword && code;
            return problem && <EntryProblem code={problem} />;
          }}
        </JoinForm>
      </Narrow>
    </Page>
  );
}
