import { limits } from '@reverse-hangman/shared/limits';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../../ui/form';

/** The field above a list of words. */
export function WordSearch(props: Omit<ComponentProps<typeof Field>, 'label'>): ReactNode {
  const { t } = useTranslation();
  return (
    <Field
      type="search"
      label={t('lists.search')}
      dir="auto"
      maxLength={limits.wordLength}
      autoComplete="off"
      autoCapitalize="none"
      {...props}
    />
  );
}
