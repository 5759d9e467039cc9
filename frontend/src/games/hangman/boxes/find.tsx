import type { BoxOpening } from '@reverse-hangman/shared/games/hangman/contract';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../ui/button';
import styles from './boxes.module.css';
import { effectText, heldIn } from './effects';
import { PowerUpPicture } from './power-up-picture';

interface FindProps {
  /** Null while the boxes are shut. */
  opening: BoxOpening | null;
  onGoOn?: () => void;
}

/** What the boxes may hold, and then what came of the one that was opened. */
export function Find({ opening, onGoOn }: FindProps): ReactNode {
  const { t } = useTranslation();
  const held = opening && heldIn(opening);
  return (
    <div className={styles.find} data-roomy={onGoOn !== undefined}>
      {opening ? (
        <p className={styles.effect}>
          {held && <PowerUpPicture powerUp={held} />}
          {effectText(t, opening)}
        </p>
      ) : (
        <p className={styles.odds}>{t('hangman.boxes.odds')}</p>
      )}
      {opening && onGoOn && (
        <Button look="filled" autoFocus onClick={onGoOn}>
          {t('hangman.boxes.goOn')}
        </Button>
      )}
    </div>
  );
}
