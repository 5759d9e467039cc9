import { wordGames } from '@reverse-hangman/shared/games/word-games';
import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink, Outlet } from 'react-router';
import { Loading } from '../../ui/notices';
import styles from './rules-frame.module.css';

const games = [...wordGames, 'hashi'] as const;

const pathOf = (game: (typeof games)[number]): string =>
  game === 'reverse-hangman' ? '/rules' : `/${game}/rules`;

/** Leads from each game's rules to those of the others. */
export default function RulesFrame(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <nav aria-label={t('rules.games')} className={styles.games}>
        {games.map((game) => (
          <NavLink key={game} to={pathOf(game)}>
            {t(`kinds.${game}`)}
          </NavLink>
        ))}
      </nav>
      <Suspense fallback={<Loading />}>
        <Outlet />
      </Suspense>
    </>
  );
}
