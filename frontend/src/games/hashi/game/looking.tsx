import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import { countsOf } from '@reverse-hangman/shared/games/hashi/position';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Viewer } from '../board/viewer';
import { about } from '../../../play/seats';
import { useTapGuard } from '../../../play/use-tap-guard';
import { Ending } from './ending';
import styles from './game.module.css';
import type { Best } from './use-best';

/** A game that is over, or somebody else's. */
export function Looking({ game, best }: { game: GameOf<'hashi'>; best: Best }): ReactNode {
  const { t } = useTranslation();
  const { view, result } = game;
  const [layout] = useState(() => layoutOf(view));
  const tapGuard = useTapGuard(game.status);
  const bridges = result?.reason === 'solved' ? view.bridges : (view.solution ?? view.bridges);

  return (
    <>
      <div className={styles.board}>
        <Viewer layout={layout} counts={countsOf(layout, bridges)} />
      </div>
      <div className={styles.side} {...tapGuard}>
        {result ? (
          <Ending game={game} best={best} />
        ) : (
          <p>{t('hashi.game.watching', about(t, game, 0))}</p>
        )}
      </div>
    </>
  );
}
