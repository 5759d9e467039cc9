import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useChoice } from '../../play/dictionaries/choice';
import { DictionaryPicker } from '../../play/dictionaries/picker';
import { DailyEntries } from '../../features/daily/daily-entry';
import { ReturnToGame } from '../../features/my-games/return-to-game';
import { Poster } from '../../games/reverse-hangman/drawing/poster';
import { InviteButton } from '../../games/reverse-hangman/start/invite-button';
import { OptionsDrawer } from '../../games/reverse-hangman/start/options-drawer';
import { StartButton } from '../../games/reverse-hangman/start/start-button';
import { CodeEntry } from '../../features/rooms/code-entry';
import { ButtonLink } from '../../ui/button';
import entrance from '../../ui/entrance.module.css';
import { StickyLink } from '../../ui/sticky-link';
import { useTitle } from '../../ui/use-title';
import styles from './home-page.module.css';
import { OtherGames } from './other-games';

export function HomePage(): ReactNode {
  const { t } = useTranslation();
  const choice = useChoice();
  useTitle(t('home.title'));

  return (
    <div className={styles.home}>
      <div className={entrance.pitch}>
        <h1>{t('home.headline')}</h1>
        <p>{t('home.pitch')}</p>
      </div>
      <div className={styles.poster}>
        <Poster />
      </div>
      <div className={styles.note}>
        <ReturnToGame />
        <StickyLink to="/tutorial">{t('home.tutorial')}</StickyLink>
      </div>
      <div className={entrance.ways}>
        <StartButton opponent="computer" look="filled" />
        <div className={styles.choices}>
          <OptionsDrawer />
          <DictionaryPicker
            value={choice.id}
            plan={{ kind: 'reverse-hangman', withComputer: false }}
          />
        </div>
        <div className={entrance.online}>
          <InviteButton />
          <ButtonLink to="/ranked">{t('ranked.title')}</ButtonLink>
          <ButtonLink to="/rooms">{t('rooms.title')}</ButtonLink>
          <CodeEntry />
        </div>
        <div className={styles.local}>
          <StartButton opponent="local" look="quiet" />
        </div>
      </div>
      <div className={styles.rest}>
        <OtherGames />
        <DailyEntries />
      </div>
    </div>
  );
}
