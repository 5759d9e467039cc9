import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../ui/button';
import styles from './hint-button.module.css';
import type { Hinting } from './use-hint';

/** Lies in a corner beside the drawing, so that it takes no room from the keys. */
export function HintButton({ ask }: Pick<Hinting, 'ask'>): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.corner}>
      <Button onClick={ask}>{t('hint.button')}</Button>
    </div>
  );
}
