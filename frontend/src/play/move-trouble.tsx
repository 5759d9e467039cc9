import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Problem } from '../ui/notices';
import { useDebounced } from '../ui/use-debounced';
import type { QueueState } from './move-queue';
import styles from './move-trouble.module.css';

const refusalMs = 6000;

type MoveTroubleProps = Pick<QueueState<{ type: string }>, 'delay' | 'refused'>;

/** Floats over the game, so that no key shifts under a finger. */
export function MoveTrouble({ delay, refused }: MoveTroubleProps): ReactNode {
  const { t } = useTranslation();
  const read = useDebounced(refused, refusalMs) === refused;
  // A word's form shows its refusal, but has gone by the time that one is too late.
  const isInForm = refused?.move.type === 'word' && refused.code !== 'turn-over';
  const code = delay ?? (read || isInForm ? null : refused?.code);
  if (!code) return null;
  return (
    <div className={styles.trouble}>
      <Problem code={code}>{delay && t('play.sendLater')}</Problem>
    </div>
  );
}
