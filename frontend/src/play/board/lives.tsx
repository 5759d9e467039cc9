import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Doodle } from '../../ui/doodle';
import styles from './lives.module.css';

const heart = 'M12 21C5 16 1 12 2 7.5 3 2.5 10 2 12 8c2.5-6.5 10-5.5 10 0 0 5-5 9-10 13Z';
const crack = 'M12 8l-2 4 4 2.5-2 6';

export function Lives({ lives, maxLives }: { lives: number; maxLives: number }): ReactNode {
  const { t } = useTranslation();
  return (
    <div role="img" aria-label={t('board.lives', { lives, maxLives })} className={styles.lives}>
      {Array.from({ length: maxLives }, (_, index) => (
        <Doodle key={index} viewBox="0 0 24 24" data-lost={index >= lives}>
          <path d={index < lives ? heart : heart + crack} />
        </Doodle>
      ))}
    </div>
  );
}
