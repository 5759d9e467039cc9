import type { DoorFault } from '@reverse-hangman/shared/access';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { CodeEntry } from '../../features/rooms/code-entry';
import { useConnection } from '../../platform/api/use-connection';
import { useSite } from '../../platform/api/use-site';
import { useStored } from '../../platform/storage/use-stored';
import { ButtonLink, ButtonRow } from '../../ui/button';
import { Mascot, Narrow, Page } from '../../ui/page';
import { WaysIn } from './ways-in';

/** In the place of home it greets the visitor, and elsewhere it says what is missing. */
export default function ClosedPage({ fault }: { fault: DoorFault }): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const isHome = useLocation().pathname === '/';
  const hasFormerGuest = useStored(useConnection().waiting) !== undefined;
  const takesCodes = fault === 'invited-only';

  return (
    <Page
      title={t(isHome ? 'home.headline' : 'access.title')}
      intro={t(isHome && takesCodes ? 'access.welcome' : `access.barriers.${fault}`)}
    >
      <Narrow>
        <Mascot mood="waiting" />
        {takesCodes && <CodeEntry />}
        <ButtonRow>
          <WaysIn />
        </ButtonRow>
        {hasFormerGuest && <p>{t('access.formerGuest')}</p>}
        {site && site.signUp !== 'open' && <small>{t(`access.signUp.${site.signUp}`)}</small>}
        <ButtonRow>
          <ButtonLink look="quiet" to={isHome ? '/tutorial' : '/'}>
            {t(isHome ? 'home.tutorial' : 'access.home')}
          </ButtonLink>
        </ButtonRow>
      </Narrow>
    </Page>
  );
}
