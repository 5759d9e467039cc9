import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { useSite } from '../../platform/api/use-site';
import { signInPath, signUpPath } from '../../play/players/paths';
import { ButtonLink } from '../../ui/button';

/** Both lead back to this page. */
export function WaysIn(): ReactNode {
  const { t } = useTranslation();
  const { pathname, search } = useLocation();
  return (
    <>
      <ButtonLink look="filled" to={signInPath(pathname + search)}>
        {t('account.signIn')}
      </ButtonLink>
      {useSite()?.signUp === 'open' && (
        <ButtonLink to={signUpPath(pathname + search)}>{t('account.signUp')}</ButtonLink>
      )}
    </>
  );
}
