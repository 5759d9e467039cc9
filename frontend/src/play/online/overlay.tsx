import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { needsYou } from '../seats';
import { isArchived } from '../use-game';
import { useCue } from '../../platform/sound/use-cue';
import { storedValue } from '../../platform/storage/stored-value';
import { useStored } from '../../platform/storage/use-stored';
import { Icon } from '../../ui/icon';
import { Bubble } from './bubble';
import styles from './overlay.module.css';
import { ReactionMenu } from './reaction-menu';
import type { Company } from './use-live-game';

const storedMute = storedValue<boolean>('localStorage', 'reactions-muted');

/** The spectators' count, the reactions and their menu, in the corners of the drawing. */
export function Overlay({ game, presence, remarks }: Company & { game: Game }): ReactNode {
  const { t } = useTranslation();
  const muted = useStored(storedMute) ?? false;
  useCue(remarks.at(-1)?.number ?? -1, muted ? undefined : 'move');
  const isOnNotice = needsYou(game) && game.yourSeats.some((seat) => game.missed[seat]);

  return (
    <div className={styles.overlay}>
      {presence && presence.spectators > 0 && (
        <p className={styles.spectators}>
          <Icon name="eye" />
          {t('live.spectators', { count: presence.spectators })}
        </p>
      )}
      <div role="log" aria-label={t('reactions.title')} className={styles.bubbles}>
        {remarks.map((remark) => (
          <Bubble key={remark.number} game={game} remark={remark} muted={muted} />
        ))}
      </div>
      {isOnNotice && (
        <p role="alert" className={styles.notice}>
          {t('live.missed')}
        </p>
      )}
      {game.opponent === 'online' && !isArchived(game) && (
        <ReactionMenu game={game} mute={{ on: muted, toggle: () => storedMute.set(!muted) }} />
      )}
    </div>
  );
}
