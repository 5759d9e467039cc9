import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { StickyLink } from '../ui/sticky-link';
import { needsYou } from './seats';
import { useOpenGames } from './use-open-games';

interface CarryOnProps {
  kind: GameKind;
  /** For a kind with more than one start page: whether the game belongs to this one. */
  only?: (game: Game) => boolean;
}

/** Leads from a game's start page to the unfinished game of that kind that was played last. */
export function CarryOn({ kind, only = () => true }: CarryOnProps): ReactNode {
  const { t } = useTranslation();
  const game = useOpenGames().data?.find((one) => one.kind === kind && needsYou(one) && only(one));
  return game && <StickyLink to={`/games/${game.id}`}>{t('home.resume')}</StickyLink>;
}
