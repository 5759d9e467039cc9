import { livesRange, powerUps } from '@reverse-hangman/shared/games/hangman/terms';
import { levels } from '@reverse-hangman/shared/games/levels';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Rules } from '../../play/rules';
import { ButtonLink } from '../../ui/button';
import { PowerUpPicture } from './boxes';
import { Poster } from './drawing';
import styles from './rules-page.module.css';
import { Face } from './villain/face';

export default function RulesPage(): ReactNode {
  const { t } = useTranslation();
  const { min, max, default: usual } = livesRange;

  return (
    <Rules
      title={t('hangman.rules.title')}
      intro={t('hangman.rules.intro')}
      links={
        <>
          <ButtonLink to="/hangman">{t('hangman.rules.play')}</ButtonLink>
          <ButtonLink to="/villain">{t('hangman.villain.title')}</ButtonLink>
        </>
      }
      topics={{
        guess: <Poster />,
        solve: null,
        powerUps: (
          <ul className={styles.gallery}>
            {powerUps.map((powerUp) => (
              <li key={powerUp}>
                <PowerUpPicture powerUp={powerUp} />
                <b>{t(`hangman.powerUps.${powerUp}.name`)}</b>{' '}
                {t(`hangman.powerUps.${powerUp}.rule`)}
              </li>
            ))}
          </ul>
        ),
        villain: (
          <ul className={styles.cast}>
            {levels.map((level) => (
              <li key={level}>
                <Face level={level} mood="sly" />
                <b>{t(`villain.characters.${level}.name`)}</b> {t(`hangman.rules.levels.${level}`)}
              </li>
            ))}
          </ul>
        ),
        friends: null,
        mistakes: null,
      }}
      textsOf={(topic) => ({
        title: t(`hangman.rules.${topic}.title`),
        text: t(`hangman.rules.${topic}.text`, { min, max, usual }),
      })}
    />
  );
}
