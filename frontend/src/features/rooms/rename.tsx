import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../api/problems';
import { isolate } from '../../i18n/isolate';
import { isNameRefused } from '../../players/names';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { Problem } from '../../ui/notices';
import { NameField } from './name-field';
import type { Member } from './room';
import { useGuestName } from './use-guest-name';

export function Rename({ you }: { you: Member }): ReactNode {
  const { t } = useTranslation();
  const { chosen, choose } = useGuestName();
  const [name, setName] = useState(chosen ?? '');
  const [missing, setMissing] = useState(false);
  const { mutate, isPending, error } = useMutation({ mutationFn: choose });

  function rename(): void {
    setMissing(!name.trim());
    if (name.trim()) mutate(name);
  }

  return (
    <Form busy={isPending} onSubmit={rename}>
      <NameField
        value={name}
        hint={chosen ? undefined : t('name.given', { name: isolate(you.name) })}
        missing={missing}
        error={error}
        onChange={setName}
      >
        <Button type="submit" busy={isPending}>
          {t('name.save')}
        </Button>
      </NameField>
      {error && !isNameRefused(error) && <Problem code={codeOf(error)} />}
    </Form>
  );
}
