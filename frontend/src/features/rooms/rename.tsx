import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAccount } from '../../platform/api/connection';
import { usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { NameField } from '../../play/players/name-field';
import { isNameRefused, useGuestName } from '../../play/players/names';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { Problem } from '../../ui/notices';
import { faultOfName, type Member } from './room';

interface RenameProps {
  room: Room;
  you: Member;
  /** Whether the player has just asked for the field. */
  focused: boolean;
}

/** A name that is typed and left is saved too: the next tap is often on the invitation. */
function Rename({ room, you, focused }: RenameProps): ReactNode {
  const { t } = useTranslation();
  const { chosen, choose } = useGuestName();
  const [name, setName] = useState(chosen ?? '');
  const [sent, setSent] = useState(false);
  const { mutate, isPending, error } = useMutation({ mutationFn: choose });
  const fault = faultOfName(room, name, you.id);

  function rename(): void {
    setSent(true);
    if (!fault && name.trim() !== chosen) mutate(name);
  }

  return (
    <Form busy={isPending} onSubmit={rename}>
      <NameField
        value={name}
        hint={t(chosen ? 'name.shown' : 'name.given', { name: isolate(you.name) })}
        fault={sent ? fault : undefined}
        error={error}
        autoFocus={focused}
        onChange={(typed) => {
          setSent(false);
          setName(typed);
        }}
        onBlur={() => fault !== 'missing' && !isPending && rename()}
      >
        <Button type="submit">{t('name.save')}</Button>
      </NameField>
      {error && !isNameRefused(error) && <Problem code={codeOf(error)} />}
    </Form>
  );
}

/** A guest's field for their name, and the button that brings it up. At most one of them shows. */
export function useRenaming(room: Room, you: Member): Record<'field' | 'button', ReactNode> {
  const { t } = useTranslation();
  const isGuest = !isAccount(usePlayer());
  // Who arrives without a name is asked at once, and the field stays put once they have one.
  const [nameless] = useState(useGuestName().chosen === undefined);
  const [asked, setAsked] = useState(false);
  const isOpen = nameless || asked;
  return {
    field: isGuest && isOpen && <Rename room={room} you={you} focused={asked} />,
    button: isGuest && !isOpen && (
      <Button look="quiet" onClick={() => setAsked(true)}>
        {t('name.change')}
      </Button>
    ),
  };
}
