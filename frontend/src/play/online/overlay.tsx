import type { Game } from '@reverse-hangman/shared/contracts/game';
import { reactions, type Reaction } from '@reverse-hangman/shared/games/reactions';
import { useMutation } from '@tanstack/react-query';
import { useId, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { useTimeout } from '../../platform/hooks';
import { useCue } from '../../platform/sound';
import { storedValue } from '../../platform/storage/stored-value';
import { useStored } from '../../platform/storage/use-stored';
import { Icon } from '../../ui/icon';
import { Failure } from '../../ui/notices';
import { Toggle, type Switch } from '../../ui/options';
import { PlayerName } from '../players/player-name';
import { markerOf, needsYou, seatsHeldBy } from '../seats';
import { isArchived } from '../use-game';
import styles from './overlay.module.css';
import type { Company, Remark } from './use-live-game';

const shownMs = 5000;

interface BubbleProps {
  game: Game;
  remark: Remark;
  muted: boolean;
}

/** One that arrives while reactions are muted is never shown. */
function Bubble({ game, remark, muted }: BubbleProps): ReactNode {
  const { t } = useTranslation();
  const [gone, setGone] = useState(muted);
  useTimeout(() => setGone(true), shownMs);
  if (gone || muted) return null;

  const speaker = game.seats
    .flatMap((team) => team.players)
    .find(({ id }) => id === remark.playerId);
  return (
    <p data-seat={markerOf(seatsHeldBy(game.seats, remark.playerId)[0])}>
      {speaker && <PlayerName player={speaker} />} <b>{t(`reactions.${remark.reaction}`)}</b>
    </p>
  );
}

/** A spectator finds only the switch in it. */
function ReactionMenu({ game, mute }: { game: Game; mute: Switch }): ReactNode {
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
        <Failure error={error} />
        <Toggle label={t('reactions.mute')} {...mute} />
      </div>
    </div>
  );
}

const storedMute = storedValue<boolean>('localStorage', 'reactions-muted');

/** The spectators' count, the reactions and their menu, in the corners of the drawing. */
export function Overlay({ game, presence, remarks }: Company & { game: Game }): ReactNode {
  const { t } = useTranslation();
  const muted = useStored(storedMute) ?? false;
  useCue(remarks.at(-1)?.number ?? -1, muted ? undefined : 'move');
  const isOnNotice =
    game.days === null && needsYou(game) && game.yourSeats.some((seat) => game.missed[seat]);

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
