import { levels, type Level } from '@reverse-hangman/shared/games/levels';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import ring from '../../../ui/ring.module.css';
import { Face } from '../villain/face';
import styles from './cast.module.css';

interface CastProps {
  level: Level;
  onChange: (level: Level) => void;
}

/** The four villains to pick from, and a word on the one who is picked. */
export function Cast({ level, onChange }: CastProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <div role="radiogroup" aria-label={t('hangman.villain.pick')} className={styles.cast}>
        {levels.map((one) => (
          <label key={one}>
            <input
              type="radio"
              className={ring.ring}
              name="villain"
              checked={one === level}
              onChange={() => onChange(one)}
            />
            <Face level={one} mood={one === level ? 'gloating' : 'waiting'} />
            <b>{t(`villain.characters.${one}.name`)}</b> <small>{t(`levels.${one}`)}</small>
          </label>
        ))}
      </div>
      <p aria-live="polite" className={styles.about}>
        {t(`villain.characters.${level}.about`)}
      </p>
    </>
  );
}
