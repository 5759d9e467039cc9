import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DailyEntries } from '../../features/daily/daily-entry';
import { CodeEntry } from '../../features/rooms/code-entry';
import { Poster } from '../../games/reverse-hangman/board/drawing';
import { InviteButton, OptionsDrawer, StartButton } from '../../games/reverse-hangman/start';
import { useChoice } from '../../play/dictionaries/choice';
import { DictionaryPicker } from '../../play/dictionaries/picker';
import { useDrawing } from '../../play/drawing/choice';
import entrance from '../../play/entrance.module.css';
import { useOpenGames } from '../../play/open-games';
import { needsYou } from '../../play/seats';
import { ButtonLink, StickyLink } from '../../ui/button';
import { useTitle } from '../../ui/page';
import styles from './home-page.module.css';
import { OtherGames } from './other-games';

/** A note that leads to an unfinished game: the one where others wait, or else the last played. */
function ReturnToGame(): ReactNode {
  const { t } = useTranslation();
  const games = useOpenGames().data?.filter(needsYou) ?? [];
  const game = games.find(({ opponent }) => opponent === 'online') ?? games[0];
  if (!game) return null;
  return <StickyLink to={`/games/${game.id}`}>{t('home.resume')}</StickyLink>;
}

export function HomePage(): ReactNode {
  const { t } = useTranslation();
  const drawing = useDrawing();
  const choice = useChoice();
  useTitle(t('home.title'));

  return (
    <div className={styles.home}>
      <div className={entrance.pitch}>
        <h1>{t('home.headline')}</h1>
        <p>{t('home.pitch', { context: drawing })}</p>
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
