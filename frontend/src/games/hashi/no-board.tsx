import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Mascot } from '../../ui/mascot';
import { Page } from '../../ui/page';

/** For a link whose board cannot be had. `children` say why. */
export function NoBoard({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('hashi.start.link.title')} intro={t('hashi.start.link.text')}>
      {children}
      <Mascot mood="sorry" />
      <ButtonRow>
        <ButtonLink look="filled" to="/hashi">
          {t('hashi.start.link.wayOn')}
        </ButtonLink>
      </ButtonRow>
    </Page>
  );
}
