import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MoveTrouble } from '../../play/move-trouble';
import { PlayAgain } from '../../play/play-again';
import { Resign } from '../../play/resign';
import { resultCue } from '../../play/result-cue';
import { momentOf, resultText, seatToPlay } from '../../play/seats';
import { Stage } from '../../play/stage';
import type { Rhythm } from '../../play/table';
import { useGameTitle } from '../../play/use-game-title';
import { useTable, type GameScreenProps } from '../../play/use-table';
import { revealText } from './board/reveal-text';
import { Showdown, type ShowdownKind } from './board/showdown';
import { showdownPrompt } from './board/showdown-prompt';
import { useCue } from '../../platform/sound/use-cue';
import { Duel } from './duel';
import styles from './showdown-screen.module.css';

const rhythm: Rhythm<ShowdownKind> = { pauseAfter: () => 400 };

/** Rock, paper, scissors or odds and evens, played for its own sake. */
export default function ShowdownScreen({ loaded }: GameScreenProps<ShowdownKind>): ReactNode {
  const { t } = useTranslation();
  const { game, play, resign, delay, refused } = useTable(loaded, rhythm);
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
        <div className={styles.header}>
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
