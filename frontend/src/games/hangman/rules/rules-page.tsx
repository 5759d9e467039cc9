import { livesRange, powerUps } from '@reverse-hangman/shared/games/hangman/terms';
import { levels } from '@reverse-hangman/shared/games/levels';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../ui/button';
import { ButtonRow } from '../../../ui/button-row';
import { Page } from '../../../ui/page';
import { Rule, Rules } from '../../../ui/rule';
import { PowerUpPicture } from '../boxes/power-up-picture';
import { Poster } from '../drawing/poster';
import { Face } from '../villain/face';
import styles from './rules.module.css';

type Topic = 'guess' | 'friends' | 'powerUps' | 'villain' | 'mistakes';

export default function RulesPage(): ReactNode {
  const { t } = useTranslation();
  const { min, max, default: usual } = livesRange;
  const on = (topic: Topic): { title: string; text: string } => ({
    title: t(`hangman.rules.${topic}.title`),
    text: t(`hangman.rules.${topic}.text`, { min, max, usual }),
  });

  return (
    <Page title={t('hangman.rules.title')} intro={t('hangman.rules.intro')}>
      <ButtonRow>
        <ButtonLink to="/hangman">{t('hangman.rules.play')}</ButtonLink>
        <ButtonLink to="/villain">{t('hangman.villain.title')}</ButtonLink>
      </ButtonRow>
      <Rules>
        <Rule {...on('guess')}>
          <Poster />
        </Rule>
        <Rule {...on('powerUps')}>
          <ul className={styles.gallery}>
            {powerUps.map((powerUp) => (
              <li key={powerUp}>
                <PowerUpPicture powerUp={powerUp} />
                <b>{t(`hangman.powerUps.${powerUp}.name`)}</b>{' '}
                {t(`hangman.powerUps.${powerUp}.rule`)}
              </li>
            ))}
          </ul>
        </Rule>
        <Rule {...on('villain')}>
          <ul className={styles.cast}>
            {levels.map((level) => (
              <li key={level}>
                <Face level={level} mood="sly" />
                <b>{t(`villain.characters.${level}.name`)}</b> {t(`hangman.rules.levels.${level}`)}
              </li>
            ))}
          </ul>
        </Rule>
        <Rule {...on('friends')} />
        <Rule {...on('mistakes')} />
      </Rules>
    </Page>
  );
}
