import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { CarryOn } from '../../../play/carry-on';
import { InviteButton, StartButton } from '../../../play/start-buttons';
import { WordsRow } from '../../../play/words-row';
import { ButtonLink } from '../../../ui/button';
import styles from '../../../ui/entrance.module.css';
import { useTitle } from '../../../ui/use-title';
import { Haunt } from '../drawing/haunt';
import { useGhostOptions } from './options';
import { OptionsDrawer } from './options-drawer';

export default function StartPage(): ReactNode {
  const { t } = useTranslation();
  const [{ level, starter, ...settings }] = useGhostOptions();
  useTitle(t('kinds.ghost'));

  return (
    <div className={styles.entrance}>
      <div className={styles.pitch}>
        <h1>{t('kinds.ghost')}</h1>
        <p>{t('ghost.pitch')}</p>
      </div>
      <div className={styles.poster}>
        <Haunt mood="waiting" />
      </div>
      <div className={styles.ways}>
        <CarryOn kind="ghost" />
        <StartButton
          kind="ghost"
          opponent="computer"
          level={level}
          settings={{ ...settings, starter }}
          look="filled"
        >
          {t('home.computer')}
        </StartButton>
        <WordsRow kind="ghost" withComputer={false} />
        <small className={styles.aside}>{t('ghost.listOnly')}</small>
        <div className={styles.online}>
          <InviteButton kind="ghost" settings={settings}>
            {t('home.friend')}
          </InviteButton>
          <ButtonLink to="/ranked?kind=ghost">{t('ranked.title')}</ButtonLink>
        </div>
      </div>
      <div className={styles.more}>
        <StartButton kind="ghost" opponent="local" settings={settings} look="quiet">
          {t('home.local')}
        </StartButton>
        <Link to="/ghost/rules" className={styles.lesson}>
          {t('ghost.howTo')}
        </Link>
        <OptionsDrawer />
      </div>
    </div>
  );
}
