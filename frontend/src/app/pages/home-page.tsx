import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useChoice } from '../../dictionaries/choice';
import { DictionaryPicker } from '../../dictionaries/picker';
import { DailyEntries } from '../../features/daily/daily-entry';
import { ReturnToGame } from '../../features/my-games/return-to-game';
import { Poster } from '../../features/reverse-hangman/drawing/poster';
import { InviteButton } from '../../features/reverse-hangman/start/invite-button';
import { OptionsDrawer } from '../../features/reverse-hangman/start/options-drawer';
import { StartButton } from '../../features/reverse-hangman/start/start-button';
import { CodeEntry } from '../../features/rooms/code-entry';
import { ButtonLink } from '../../ui/button';
import styles from '../../ui/entrance.module.css';
import { useTitle } from '../../ui/use-title';
import { OtherGames } from './other-games';

export function HomePage(): ReactNode {
  const { t } = useTranslation();
  const choice = useChoice();
  useTitle(t('home.title'));

  return (
    <div className={styles.entrance}>
      <div className={styles.pitch}>
        <h1>{t('home.headline')}</h1>
        <p>{t('home.pitch')}</p>
      </div>
      <div className={styles.poster}>
        <Poster />
      </div>
      <div className={styles.ways}>
        <ReturnToGame />
        <StartButton opponent="computer" look="filled" />
        <div className={styles.words}>
          <DictionaryPicker
            value={choice.id}
            plan={{ kind: 'reverse-hangman', withComputer: false }}
          />
          <ButtonLink look="quiet" to="/lists">
            {t('home.lists')}
          </ButtonLink>
        </div>
        <div className={styles.online}>
          <InviteButton />
          <ButtonLink to="/ranked">{t('ranked.title')}</ButtonLink>
          <ButtonLink to="/rooms">{t('rooms.title')}</ButtonLink>
          <CodeEntry />
        </div>
      </div>
      <div className={styles.others}>
        <OtherGames />
      </div>
      <div className={styles.more}>
        <DailyEntries />
        <StartButton opponent="local" look="quiet" />
        <Link to="/tutorial" className={styles.lesson}>
          {t('home.tutorial')}
        </Link>
        <OptionsDrawer />
      </div>
    </div>
  );
}
