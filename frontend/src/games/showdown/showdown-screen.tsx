import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCue } from '../../platform/sound';
import { PlayAgain } from '../../play/play-again';
import { Resign } from '../../play/resign';
import { momentOf, resultCue, resultText, seatToPlay } from '../../play/seats';
import { Stage } from '../../play/stage';
import type { Pacing } from '../../play/table';
import { MoveTrouble } from '../../play/trouble';
import { useGameTitle, useTable, type GameScreenProps } from '../../play/use-table';
import { Duel, Showdown } from './board';
import { revealText, showdownPrompt, type ShowdownKind } from './narration';
import styles from './showdown.module.css';

const pacing: Pacing<ShowdownKind> = { pauseAfter: () => 400 };

/** Rock, paper, scissors or odds and evens, played for its own sake. */
export default function ShowdownScreen({ loaded }: GameScreenProps<ShowdownKind>): ReactNode {
  const { t } = useTranslation();
  const { game, play, resign, delay, refused } = useTable(loaded, pacing);
  const { kind, view, result } = game;
  const title = t(`kinds.${kind}`);
  const open = view.winner === null ? undefined : view.shown.at(-1);
  useGameTitle(game, title);
  useCue(`${view.shown.length} ${game.status}`, result ? resultCue(game, result) : 'move');

  return (
    <Stage
      title={title}
      moment={momentOf(game)}
      header={
        <div className={styles.heading}>
          <h2>{title}</h2>
          {!result && <Resign game={game} onResign={resign} />}
        </div>
      }
      prompt={result ? resultText(t, game, result) : showdownPrompt(t, game)}
      seat={result ? result.winners[0] : seatToPlay(game)}
      announcement={open && revealText(t, game, open)}
      drawing={<Duel game={game} view={view} open={open} />}
    >
      {result ? (
        <PlayAgain game={game} />
      ) : (
        <Showdown
          game={game}
          kind={kind}
          view={view}
          onMove={(move, seat) => play({ ...move, seat })}
        />
      )}
      <MoveTrouble delay={delay} refused={refused} />
    </Stage>
  );
}
