import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useSearchParams } from 'react-router';
import { isAccount } from '../../platform/api/connection';
import { usePlayer } from '../../platform/api/use-connection';
import { nextIn, signInPath, signUpPath } from '../../play/players/paths';
import { Page } from '../../ui/page';
import { Narrow } from '../../ui/panel';

interface EntranceProps {
  way: 'signIn' | 'signUp';
  children: ReactNode;
}

/** The page around either form. Once there is an account, it leads on to where the visitor was. */
export function Entrance({ way, children }: EntranceProps): ReactNode {
  const { t } = useTranslation();
  const next = nextIn(useSearchParams()[0]);
  if (isAccount(usePlayer())) return <Navigate to={next} replace />;

  return (
    <Page title={t(`account.${way}`)} intro={t(`account.${way}Intro`)}>
      <Narrow>
        {children}
        <Link replace to={way === 'signIn' ? signUpPath(next) : signInPath(next)}>
          {t(`account.${way}Other`)}
        </Link>
      </Narrow>
    </Page>
  );
}
