import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useChoice } from '../../../dictionaries/choice';
import { DictionaryPicker } from '../../../dictionaries/picker';
import { ButtonLink } from '../../../ui/button';
import styles from '../../../ui/entrance.module.css';
import { useTitle } from '../../../ui/use-title';
import { Haunt } from '../drawing/haunt';
import { InviteButton, StartButton } from './buttons';
import { OptionsDrawer } from './options-drawer';

export default function StartPage(): ReactNode {
  const { t } = useTranslation();
  const choice = useChoice();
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
        <StartButton opponent="computer" look="filled" />
        <div className={styles.words}>
          <DictionaryPicker value={choice.id} plan={{ kind: 'ghost', withComputer: false }} />
          <ButtonLink look="quiet" to="/lists">
            {t('home.lists')}
          </ButtonLink>
        </div>
        <small className={styles.aside}>{t('ghost.listOnly')}</small>
        <div className={styles.online}>
          <InviteButton />
          <ButtonLink to="/ranked?kind=ghost">{t('ranked.title')}</ButtonLink>
        </div>
      </div>
      <div className={styles.more}>
        <StartButton opponent="local" look="quiet" />
        <Link to="/ghost/rules" className={styles.lesson}>
          {t('ghost.howTo')}
        </Link>
        <OptionsDrawer />
      </div>
    </div>
  );
}
