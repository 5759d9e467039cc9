import type { ProblemCode } from '@reverse-hangman/shared/problems';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Problem } from '../ui/notices';
import styles from './move-trouble.module.css';

interface MoveTroubleProps {
  delay: ProblemCode | null;
  refusal: ProblemCode | undefined;
}

/** Floats over the game, so that no key shifts under a finger. */
export function MoveTrouble({ delay, refusal }: MoveTroubleProps): ReactNode {
  const { t } = useTranslation();
  const code = delay ?? refusal;
  if (!code) return null;
  return (
    <div className={styles.trouble}>
      <Problem code={code}>{delay && t('play.sendLater')}</Problem>
    </div>
  );
}
