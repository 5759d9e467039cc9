import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { usePlayer } from '../../platform/api/use-connection';
import { spacedCode } from '../../play/online/codes';
import { currentRoom } from '../../play/open-games';
import { StickyLink } from '../../ui/button';
import { memberOf, pathToGame } from './room';
import styles from './rooms.module.css';
import { useRoom } from './use-room';

/** Keeps a player in their room while they read another page, and fetches them when it begins. */
export default function RoomReminder({ code }: { code: string }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const atHome = useLocation().pathname === '/';
  const playerId = usePlayer()?.id;
  const room = useRoom(code, { fetching: false }).data;
  const isOut = room !== undefined && !(room && memberOf(room, playerId));
  const game = room && !isOut ? pathToGame(room) : undefined;
  const sawLobby = useRef(false);

  useEffect(() => {
    if (isOut) currentRoom.set(undefined);
    else if (room?.status === 'lobby') sawLobby.current = true;
    else if (game && sawLobby.current) void navigate(game);
  }, [room, isOut, game, navigate]);

  // Home has a note of its own for a game that goes on.
  if (!room || isOut || (game && atHome && !room.party)) return null;
  return (
    <aside aria-label={t('lobby.title', { code: spacedCode(code) })} className={styles.reminder}>
      <StickyLink to={game ?? `/rooms/${code}`}>
        {game ? t('home.resume') : t('lobby.back', { code: spacedCode(code) })}
      </StickyLink>
    </aside>
  );
}
