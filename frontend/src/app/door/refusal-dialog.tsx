import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { barrierIn, type Barrier } from '../../platform/api/door';
import { Button, ButtonRow } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { WaysIn } from './ways-in';

/** Tells why the site has refused what a visitor has just tried, on whichever page that was. */
export default function RefusalDialog(): ReactNode {
  const { t } = useTranslation();
  const queries = useQueryClient();
  const [barrier, setBarrier] = useState<Barrier>();
  const close = (): void => setBarrier(undefined);

  useEffect(
    () =>
      queries.getMutationCache().subscribe((event) => {
        if (event.type === 'updated' && event.action.type === 'error')
          setBarrier(barrierIn(event.action.error));
      }),
    [queries],
  );

  return (
    <Dialog title={t('access.title')} open={barrier !== undefined} onClose={close}>
      {barrier && (
        <>
          <p>{t(`access.barriers.${barrier}`)}</p>
          <ButtonRow>
            <WaysIn />
            <Button onClick={close}>{t('site.cancel')}</Button>
          </ButtonRow>
        </>
      )}
    </Dialog>
  );
}
