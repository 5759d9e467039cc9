import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { needsYou } from '../../play/seats';
import { useOpenGames } from '../../play/use-open-games';
import { StickyLink } from '../../ui/sticky-link';

/** A note that leads to an unfinished game: the one where others wait, or else the last played. */
export function ReturnToGame(): ReactNode {
  const { t } = useTranslation();
  const games = useOpenGames().data?.filter(needsYou) ?? [];
  const game = games.find(({ opponent }) => opponent === 'online') ?? games[0];
  if (!game) return null;
  return <StickyLink to={`/games/${game.id}`}>{t('home.resume')}</StickyLink>;
}
