import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { limits } from '@reverse-hangman/shared/limits';
import { hasReason } from '@reverse-hangman/shared/problems';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAccount } from '../../platform/api/connection';
import { usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { spacedCode } from '../../play/online/codes';
import { EntryProblem } from '../../play/open-games';
import { Portrait } from '../../play/players/face';
import { NameField } from '../../play/players/name-field';
import { isNameRefused, useGuestName } from '../../play/players/names';
import { Button, ButtonLink } from '../../ui/button';
import { Field, Form } from '../../ui/form';
import { Loading } from '../../ui/notices';
import { DeadEnd, Mascot, Narrow, Page } from '../../ui/page';
import { faultOfName, hostName } from './room';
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
export function JoinForm({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const { chosen, choose } = useGuestName();
  const isGuest = !isAccount(usePlayer());
  const [asksName] = useState(isGuest && faultOfName(room, chosen ?? '') !== undefined);
  const [isOpen] = useState(!asksName && !room.hasPassword);
  const [name, setName] = useState(chosen ?? '');
  const [password, setPassword] = useState('');
  const [sent, setSent] = useState(chosen !== undefined);
  const { mutate, isPending, error } = useRoomAction();
  const code = error && codeOf(error);
  const fault = faultOfName(room, name);

  function join(): void {
    if (asksName && fault) return;
    mutate(async (api) => {
      if (asksName && name.trim() !== chosen) await choose(name);
      return api('POST /rooms/:code/players', { code: room.code, body: { password } });
    });
  }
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
      title={t(room.party ? 'party.lobby.title' : 'lobby.title', { code: spacedCode(room.code) })}
      intro={t(room.status === 'playing' ? 'door.playing' : 'door.invited', {
        name: isolate(hostName(t, room)),
        kind: t(`kinds.${room.kind}`),
        context: room.party ? 'party' : undefined,
      })}
    >
      <Narrow>
        {room.party ? <Portrait playerId={room.hostId} /> : <Mascot mood="waiting" />}
        <Form
          busy={isPending}
          onSubmit={() => {
            setSent(true);
            join();
          }}
        >
          {asksName && (
            <NameField
              value={name}
              hint={t('name.hint')}
              fault={sent ? fault : undefined}
              error={error}
              onChange={(typed) => {
                setSent(false);
                setName(typed);
              }}
            />
          )}
          {room.hasPassword && (
            <Field
              label={t('door.password')}
              type="password"
              value={password}
              fault={wrongPassword && t('door.wrongPassword')}
              maxLength={limits.passwordLength}
              autoComplete="off"
              onChange={setPassword}
            />
          )}
          <Button look="filled" type="submit" busy={isPending}>
            {t('door.join')}
          </Button>
          {code && !wrongPassword && !isNameRefused(error) && <EntryProblem code={code} />}
        </Form>
      </Narrow>
    </Page>
  );
}
