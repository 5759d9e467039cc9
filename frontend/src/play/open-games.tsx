import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { usePages, type Pages } from '../platform/api/queries';
import { usePlayer } from '../platform/api/use-connection';
import { storedValue } from '../platform/storage/stored-value';
import { useStored } from '../platform/storage/use-stored';
import { StickyLink } from '../ui/button';
import { Problem } from '../ui/notices';
import { deviceGames, isOnDevice } from './device/kept';
import { isLiveOnline, needsYou, seatToPlay } from './seats';

/** Those on this device come first, unless the server's latest was begun after them. */
function withDeviceGames(games: Game[], onDevice: Game[]): Game[] {
  const isNewer = ({ startedAt }: Game): boolean => startedAt > (games[0]?.startedAt ?? '');
  return [...onDevice.filter(isNewer), ...games, ...onDevice.filter((game) => !isNewer(game))];
}

/** The server is not asked for a visitor who has never played there. */
export function useOpenGames(): Pages<Game> {
  const player = usePlayer()?.id;
  const onDevice = useStored(deviceGames)?.filter(({ status }) => status === 'playing') ?? [];
  const pages = usePages(['open-games', player], (api, query) => api('GET /games', { query }), {
    enabled: player !== undefined,
  });
  if (onDevice.length === 0) return pages;
  return { ...pages, data: withDeviceGames(pages.data ?? [], onDevice) } as Pages<Game>;
}

/** A slow game is nothing to return to while it is the other's turn. */
const isToPlay = (game: Game): boolean =>
  game.days === null ? needsYou(game) : seatToPlay(game) !== undefined;

export function ResumeNote({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const text = t(isOnDevice(game) ? 'home.resumeOnDevice' : 'home.resume');
  return <StickyLink to={`/games/${game.id}`}>{text}</StickyLink>;
}

interface CarryOnProps {
  kind: GameKind;
  /** For a kind with more than one start page: whether the game belongs to this one. */
  only?: (game: Game) => boolean;
}

/** Leads from a game's start page to the unfinished game of that kind that was played last. */
export function CarryOn({ kind, only = () => true }: CarryOnProps): ReactNode {
  const game = useOpenGames().data?.find((one) => one.kind === kind && isToPlay(one) && only(one));
  return game && <ResumeNote game={game} />;
}

function LinkToOnlineGame(): ReactNode {
  const { t } = useTranslation();
  const game = useOpenGames().data?.find((one) => isLiveOnline(one) && needsYou(one));
  return <Link to={game ? `/games/${game.id}` : '/my-games'}>{t('play.goToGame')}</Link>;
}

/** Why a room or the queue turned somebody away, with a way to the game that holds them. */
export function EntryProblem({ code }: { code: ProblemCode }): ReactNode {
  return <Problem code={code}>{code === 'already-playing' && <LinkToOnlineGame />}</Problem>;
}

/** The code of the room that waits for this tab: in its lobby, or in a game that goes on. */
export const currentRoom = storedValue<string>('sessionStorage', 'room');
