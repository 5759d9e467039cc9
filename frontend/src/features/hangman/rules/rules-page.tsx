import { livesRange, powerUps } from '@reverse-hangman/shared/games/hangman';
import { levels } from '@reverse-hangman/shared/games/levels';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../ui/button';
import { ButtonRow } from '../../../ui/button-row';
import { Page } from '../../../ui/page';
import { PowerUpPicture } from '../boxes/power-up-picture';
import { Poster } from '../drawing/poster';
import { Face } from '../villain/face';
import styles from './rules.module.css';

function Rule({
  topic,
}: {
  topic: 'guess' | 'friends' | 'powerUps' | 'fine' | 'villain' | 'mistakes';
}): ReactNode {
  const { t } = useTranslation();
  const { min, max, default: usual } = livesRange;
  return (
    <section>
      <h2>{t(`hangman.rules.${topic}.title`)}</h2>
      <p>{t(`hangman.rules.${topic}.text`, { min, max, usual })}</p>
    </section>
  );
}

export default function RulesPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('hangman.rules.title')} intro={t('hangman.rules.intro')}>
      <div className={styles.chapter}>
        <div>
          <Rule topic="guess" />
          <Rule topic="friends" />
        </div>
        <Poster />
      </div>
      <div className={styles.chapter}>
        <div>
          <Rule topic="powerUps" />
          <Rule topic="fine" />
        </div>
        <ul className={styles.gallery}>
          {powerUps.map((powerUp) => (
            <li key={powerUp}>
              <PowerUpPicture powerUp={powerUp} />
              <b>{t(`hangman.powerUps.${powerUp}.name`)}</b> {t(`hangman.powerUps.${powerUp}.rule`)}
            </li>
          ))}
        </ul>
      </div>
      <div className={styles.chapter}>
        <div>
          <Rule topic="villain" />
          <Rule topic="mistakes" />
        </div>
        <ul className={styles.cast}>
          {levels.map((level) => (
            <li key={level}>
              <Face level={level} mood="sly" />
              <b>{t(`villain.characters.${level}.name`)}</b> {t(`hangman.rules.levels.${level}`)}
            </li>
          ))}
        </ul>
      </div>
      <ButtonRow>
        <ButtonLink look="filled" to="/hangman">
          {t('hangman.rules.play')}
        </ButtonLink>
        <ButtonLink to="/villain">{t('hangman.villain.title')}</ButtonLink>
      </ButtonRow>
    </Page>
  );
}
