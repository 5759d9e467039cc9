import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { forgetBoard } from '../board/bench/saved';
import { shapeName } from '../board/shape-name';
import { resultCue } from '../../../play/result-cue';
import type { GameScreenProps } from '../../../play/use-table';
import { useCue } from '../../../platform/sound/use-cue';
import { Confetti } from '../../../ui/confetti';
import { useTitle } from '../../../ui/use-title';
import styles from './game.module.css';
import { Looking } from './looking';
import { Playing } from './playing';
import { Timer } from './timer';
import { useBest } from './use-best';

/** A game with one seat, for its player and for anybody who watches. */
export function Alone({ loaded: game, ending }: GameScreenProps<'hashi'>): ReactNode {
  const { t } = useTranslation();
  const { id, view } = game;
  const isOver = game.status === 'over';
  const [wasOver] = useState(isOver);
  const best = useBest(game);
  const title = t(game.daily ? 'hashi.game.daily' : 'kinds.hashi');
  useTitle(`${title}, ${shapeName(t, view)}`);
  useEffect(() => {
    if (isOver) forgetBoard(id);
  }, [isOver, id]);

  useCue(game.status, game.result ? resultCue(game, game.result) : undefined);

  const confetti = !wasOver && game.result?.reason === 'solved' && <Confetti />;
  if (isOver && ending) {
    return (
      <>
        {confetti}
        {ending}
      </>
    );
  }
  return (
    <div className={styles.screen}>
      {confetti}
      <div className={styles.header}>
        <h1>
          {title} <small>{shapeName(t, view)}</small>
        </h1>
        {!isOver && <Timer game={game} best={best} />}
      </div>
      {isOver || game.yourSeats.length === 0 ? (
        <Looking game={game} best={best} />
      ) : (
        <Playing game={game} />
      )}
    </div>
  );
}
