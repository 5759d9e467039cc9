import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Page } from '../../ui/page';

interface TurnedAwayProps {
  reason: 'closed' | 'out' | 'removed' | 'full';
  retry?: [label: string, onClick: () => void];
}

export function TurnedAway({ reason, retry }: TurnedAwayProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t(`door.${reason}.title`)}>
      <ButtonRow>
        <p role="alert">{t(`door.${reason}.text`)}</p>
      </ButtonRow>
      <ButtonRow>
        <ButtonLink look="filled" to="/rooms">
          {t('door.another')}
        </ButtonLink>
        {retry && <Button onClick={retry[1]}>{retry[0]}</Button>}
      </ButtonRow>
    </Page>
  );
}
