import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import { limits } from '@reverse-hangman/shared/limits';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { Button } from '../../ui/button';
import { Field, Form } from '../../ui/form';
import { Problem } from '../../ui/notices';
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
      <Field
        label={t('name.label')}
        value={typed}
        hint={t(`challenge.sign.${challenge.you.role === 'maker' ? 'maker' : 'player'}`, names)}
        fault={missing ? t('name.missing') : isNameRefused(error) && t('name.refused')}
        maxLength={limits.nameLength}
        autoComplete="nickname"
        dir="auto"
        onChange={(name) => {
          setTyped(name);
          setMissing(false);
          reset();
        }}
      >
        <Button type="submit">{t('name.save')}</Button>
      </Field>
      {error && !isNameRefused(error) && <Problem code={codeOf(error)} />}
    </Form>
  );
}
