import { limits } from '@reverse-hangman/shared/limits';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../../ui/form';
import { isNameRefused } from './names';

export type NameFault = 'missing' | 'taken';

interface NameFieldProps extends Omit<ComponentProps<typeof Field>, 'label' | 'fault'> {
  label?: string;
  fault?: NameFault;
  /** What came of choosing the name. */
  error: unknown;
}

export function NameField({ fault, error, ...props }: NameFieldProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Field
      label={t('name.label')}
      fault={fault ? t(`name.${fault}`) : isNameRefused(error) && t('name.refused')}
      maxLength={limits.nameLength}
      autoComplete="nickname"
      dir="auto"
      {...props}
    />
  );
}
