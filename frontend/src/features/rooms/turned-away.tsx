import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Mascot } from '../../ui/mascot';
import { Page } from '../../ui/page';
import { Narrow } from '../../ui/panel';

interface TurnedAwayProps {
  reason: 'closed' | 'out' | 'removed' | 'full';
  retry?: [label: string, onClick: () => void];
}

export function TurnedAway({ reason, retry }: TurnedAwayProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t(`door.${reason}.title`)}>
      <Narrow>
        <p role="alert">{t(`door.${reason}.text`)}</p>
        <Mascot mood="sorry" />
      </Narrow>
      <ButtonRow>
        <ButtonLink look="filled" to="/rooms">
          {t('door.another')}
        </ButtonLink>
        {retry && <Button onClick={retry[1]}>{retry[0]}</Button>}
      </ButtonRow>
    </Page>
  );
}
