import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePush } from '../platform/push/use-push';
import { Alert } from '../ui/notices';
import { Options } from '../ui/options';
import styles from './push.module.css';

/** The setting for Web Push. It belongs to this browser, and does not follow an account. */
export function PushSwitch(): ReactNode {
  const { t } = useTranslation();
  const { state, turn, turning, fault } = usePush();
  const hintId = useId();

  if (state === 'unsupported' || state === 'denied') {
    return (
      <div className={styles.setting}>
        <strong>{t('push.title')}</strong>
        <p role="status" className={styles.hint}>
          {t(`push.${state}`)}
        </p>
      </div>
    );
  }
  return (
    <div className={styles.setting}>
      <Options
        legend={t('push.title')}
        describedBy={hintId}
        values={[false, true]}
        value={turning ?? state === 'on'}
        labelOf={(on) => t(on ? 'options.on' : 'options.off')}
        onChange={(on) => turn(on)}
      />
      <p id={hintId} className={styles.hint}>
        {t('push.hint')}
      </p>
      {fault && <Alert text={fault} />}
    </div>
  );
}
