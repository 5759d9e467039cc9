import type { GhostRoundView } from '@reverse-hangman/shared/games/ghost/contract';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Lesson } from '../board/lesson';
import { Icon } from '../../../ui/icon';
import styles from './game.module.css';
import { lettersAdded, type GhostGame } from './moments';

const lingersMs = 10_000;

interface LastRoundProps {
  game: GhostGame;
  round: GhostRoundView;
  onClose: () => void;
}

/** Online the next round is on at once, so its lesson takes the ghost's place and leaves the keys alone. */
export function LastRound({ game, round, onClose }: LastRoundProps): ReactNode {
  const { t } = useTranslation();
  const close = useEffectEvent(onClose);
  const isUnderWay = lettersAdded(game) > game.seats.length;

  useEffect(() => {
    if (!isUnderWay) return undefined;
    const timer = setTimeout(() => close(), lingersMs);
    return () => clearTimeout(timer);
  }, [isUnderWay]);

  return (
    <section aria-label={t('ghost.lastRound')} className={styles.lastRound}>
      <div>
        <h2>{t('ghost.lastRound')}</h2>
        <button type="button" aria-label={t('site.close')} onClick={onClose}>
          <Icon name="cross" />
        </button>
        <Lesson game={game} round={round} language={game.view.language} small />
      </div>
    </section>
  );
}
