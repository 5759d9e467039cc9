import { limits } from '@reverse-hangman/shared/limits';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isNameRefused } from '../../players/names';
import { Field } from '../../ui/form';

interface NameFieldProps extends Omit<ComponentProps<typeof Field>, 'label' | 'fault'> {
  /** Whether the form was sent without a name. */
  missing: boolean;
  error: unknown;
}

export function NameField({ missing, error, ...props }: NameFieldProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Field
      label={t('name.label')}
      fault={missing ? t('name.missing') : isNameRefused(error) && t('name.refused')}
      maxLength={limits.nameLength}
      autoComplete="nickname"
      dir="auto"
      {...props}
    />
  );
}
