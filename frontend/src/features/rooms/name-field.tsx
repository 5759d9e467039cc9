import { limits } from '@reverse-hangman/shared/limits';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isNameRefused } from '../../play/players/names';
import { Field } from '../../ui/form';
import type { NameFault } from './room';

interface NameFieldProps extends Omit<ComponentProps<typeof Field>, 'label' | 'fault'> {
  fault: NameFault | undefined;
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
