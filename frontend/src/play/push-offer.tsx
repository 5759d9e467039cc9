import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePush } from '../platform/push/use-push';
import { storedValue } from '../platform/storage/stored-value';
import { useStored } from '../platform/storage/use-stored';
import { Button } from '../ui/button';
import { Icon } from '../ui/icon';
import styles from './push.module.css';

const declined = storedValue<true>('localStorage', 'push-declined');

/** One line that offers notifications, until the player has said yes or no in this browser. */
export function PushOffer(): ReactNode {
  const { t } = useTranslation();
  const { state, turn, turning, isTouched, fault } = usePush();
  const isDeclined = useStored(declined);
  if (isDeclined || state === 'unsupported' || (state !== 'off' && !isTouched)) return null;

  return (
    <div className={styles.offer}>
      {state === 'off' && (
        <>
          <Button look="quiet" busy={turning} onClick={() => turn(true)}>
            <Icon name="bell" />
            {t('push.offer')}
          </Button>
          <Button look="quiet" onClick={() => declined.set(true)}>
            {t('push.notNow')}
          </Button>
        </>
      )}
      <span role="status">
        {state === 'off' ? fault : t(state === 'on' ? 'push.done' : 'push.denied')}
      </span>
    </div>
  );
}
