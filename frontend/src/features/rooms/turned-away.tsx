import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DeadEnd } from '../../play/players/dead-end';
import { Button, ButtonLink } from '../../ui/button';

interface TurnedAwayProps {
  reason: 'closed' | 'out' | 'removed' | 'full';
  retry?: [label: string, onClick: () => void];
}

export function TurnedAway({ reason, retry }: TurnedAwayProps): ReactNode {
  const { t } = useTranslation();
  return (
    <DeadEnd title={t(`door.${reason}.title`)} text={t(`door.${reason}.text`)}>
      <ButtonLink look="filled" to="/rooms">
        {t('door.another')}
      </ButtonLink>
      {retry && <Button onClick={retry[1]}>{retry[0]}</Button>}
    </DeadEnd>
  );
}
