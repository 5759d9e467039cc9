import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { Problem } from '../../ui/notices';
import { NameField } from '../players/name-field';
import { isNameRefused, nameOf, useGuestName } from '../players/names';
import { challengeKey } from './use-challenge';

/** Lets a guest who has never chosen a name put one to a challenge that they made or played. */
export function Sign({ challenge }: { challenge: Challenge }): ReactNode {
  const { t } = useTranslation();
  const player = usePlayer();
  const queries = useQueryClient();
  const { chosen, choose } = useGuestName();
  const [typed, setTyped] = useState('');
  const [missing, setMissing] = useState(false);
  const { mutate, isPending, isSuccess, error, reset } = useMutation({
    mutationFn: choose,
    // The challenge learns the new name from its next reader.
    onSuccess: () => void queries.invalidateQueries({ queryKey: challengeKey(challenge.code) }),
  });
  if (!player) return null;
  const names = { name: isolate(player.name), maker: isolate(nameOf(t, challenge.maker)) };

  if (chosen !== undefined)
    return (isPending || isSuccess) && <p role="status">{t('challenge.sign.saved', names)}</p>;
  return (
    <Form busy={isPending} onSubmit={() => (typed.trim() ? mutate(typed) : setMissing(true))}>
      <NameField
        value={typed}
        hint={t(`challenge.sign.${challenge.you.role === 'maker' ? 'maker' : 'player'}`, names)}
        fault={missing ? 'missing' : undefined}
        error={error}
        onChange={(name) => {
          setTyped(name);
          setMissing(false);
          reset();
        }}
      >
        <Button type="submit">{t('name.save')}</Button>
      </NameField>
      {error && !isNameRefused(error) && <Problem code={codeOf(error)} />}
    </Form>
  );
}
