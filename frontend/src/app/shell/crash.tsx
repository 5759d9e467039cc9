import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Mascot } from '../../ui/mascot';
import { Alert, Loading, Problem } from '../../ui/notices';
import { Page } from '../../ui/page';
import { useRecovery } from './use-recovery';

function Reload(): ReactNode {
  const { t } = useTranslation();
  return (
    <ButtonRow>
      <Button look="filled" onClick={() => location.reload()}>
        {t('crash.reload')}
      </Button>
    </ButtonRow>
  );
}

function Unreachable(): ReactNode {
  const { t } = useTranslation();
  return <Problem code="service-unavailable">{t('site.retrying')}</Problem>;
}

export function CrashPage({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation();
  const trouble = useRecovery(error);
  if (trouble === 'fetching') return <Loading />;
  return (
    <Page title={t(`${trouble}.title`)} intro={t(`${trouble}.text`)}>
      <Mascot mood="sorry" />
      {trouble === 'crash' ? <Reload /> : <Unreachable />}
    </Page>
  );
}

/** For a part of a page, whose rest goes on. */
export function CrashNotice({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation();
  const trouble = useRecovery(error);
  if (trouble === 'fetching') return <Loading />;
  if (trouble === 'unreachable') return <Unreachable />;
  return (
    <>
      <Alert text={t('crash.text')} />
      <Reload />
    </>
  );
}
