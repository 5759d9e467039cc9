import type { ProblemCode } from '@reverse-hangman/shared/problems';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Problem } from '../ui/notices';
import { needsYou } from './seats';
import { useOpenGames } from './use-open-games';

function LinkToOnlineGame(): ReactNode {
  const { t } = useTranslation();
  const game = useOpenGames().data?.find((one) => one.opponent === 'online' && needsYou(one));
  return <Link to={game ? `/games/${game.id}` : '/my-games'}>{t('play.goToGame')}</Link>;
}

/** Why a room or the queue turned somebody away, with a way to the game that holds them. */
export function EntryProblem({ code }: { code: ProblemCode }): ReactNode {
  return <Problem code={code}>{code === 'already-playing' && <LinkToOnlineGame />}</Problem>;
}
