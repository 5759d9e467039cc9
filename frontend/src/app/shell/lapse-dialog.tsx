import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/isolate';
import { signInPath } from '../../play/players/paths';
import { useStored } from '../../platform/storage/use-stored';
import { Button, ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Dialog } from '../../ui/dialog';

/** Tells the owner of an account that their session has ended, on whichever page they are. */
export function LapseDialog(): ReactNode {
  const { t } = useTranslation();
  const { lapsed } = useConnection();
  const name = useStored(lapsed);
  const { pathname } = useLocation();
  const close = (): void => lapsed.set(undefined);
  if (name === undefined) return null;

  return (
    <Dialog title={t('account.lapsed.title')} open onClose={close}>
      <p>{t('account.lapsed.text', { name: isolate(name) })}</p>
      <ButtonRow>
        <ButtonLink look="filled" to={signInPath(pathname)} onClick={close}>
          {t('account.signIn')}
        </ButtonLink>
        <Button onClick={close}>{t('account.lapsed.guest')}</Button>
      </ButtonRow>
    </Dialog>
  );
}
