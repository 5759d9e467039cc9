import type { Game } from '@reverse-hangman/shared/contracts/game';
import { reactions, type Reaction } from '@reverse-hangman/shared/games/reactions';
import { useMutation } from '@tanstack/react-query';
import { useId, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../platform/api/problems';
import { useConnection } from '../../platform/api/use-connection';
import { Icon } from '../../ui/icon';
import { Problem } from '../../ui/notices';
import { Toggle, type Switch } from '../../ui/toggle';
import styles from './overlay.module.css';

/** A spectator finds only the switch in it. */
export function ReactionMenu({ game, mute }: { game: Game; mute: Switch }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const menuId = useId();
  const { mutate, error, reset } = useMutation({
    mutationFn: (reaction: Reaction) =>
      call((api) => api('POST /games/:id/reactions', { id: game.id, body: { reaction } })),
  });

  function close(): void {
    setOpen(false);
    opener.current?.focus();
  }

  return (
    <div
      className={styles.reactions}
      onKeyDown={(event) => event.key === 'Escape' && close()}
      onBlur={(event) => !event.currentTarget.contains(event.relatedTarget) && setOpen(false)}
    >
      <button
        ref={opener}
        type="button"
        aria-label={t('reactions.title')}
        aria-expanded={open}
        aria-controls={menuId}
        onClick={() => {
          reset();
          setOpen(!open);
        }}
      >
        <Icon name={mute.on ? 'muted' : 'speech'} />
      </button>
      {/* Focusable, since Safari gives a tapped button no focus and the menu would close first. */}
      <div id={menuId} tabIndex={-1} hidden={!open} className={styles.menu}>
        {game.yourSeats.length > 0 && !mute.on && (
          <div className={styles.presets}>
            {reactions.map((reaction) => (
              <button
                key={reaction}
                type="button"
                onClick={() => mutate(reaction, { onSuccess: close })}
              >
                {t(`reactions.${reaction}`)}
              </button>
            ))}
          </div>
        )}
        {error && <Problem code={codeOf(error)} />}
        <Toggle label={t('reactions.mute')} {...mute} />
      </div>
    </div>
  );
}
