import { Component, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Page } from '../../ui/page';

function CrashPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('crash.title')} intro={t('crash.text')}>
      <ButtonRow>
        <Button look="filled" onClick={() => location.reload()}>
          {t('crash.reload')}
        </Button>
      </ButtonRow>
    </Page>
  );
}

/** The usual cause is a page whose code could not be fetched: offline, or after an upgrade. */
export class CrashBarrier extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    return this.state.crashed ? <CrashPage /> : this.props.children;
  }
}
