import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink, ButtonRow } from '../../ui/button';
import { signInPath, signUpPath } from './paths';

/** Links to signing up and signing in, both of which lead on to `next`. */
export function WaysIn({ next }: { next: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <ButtonRow>
      <ButtonLink look="filled" to={signUpPath(next)}>
        {t('account.signUp')}
      </ButtonLink>
      <ButtonLink to={signInPath(next)}>{t('account.signIn')}</ButtonLink>
    </ButtonRow>
  );
}
