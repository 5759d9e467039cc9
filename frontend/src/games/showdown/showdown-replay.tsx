import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReplayControls, usePlayhead } from '../../play/replay/controls';
import { commentOn, moverOf, type ReplayScreenProps } from '../../play/replay/frames';
import { about } from '../../play/seats';
import { Stage } from '../../play/stage';
import { Duel } from './board';
import { choiceIn, pairShown, showdownCommentary, type ShowdownKind } from './narration';
import styles from './showdown.module.css';

const pauseMs = 1600;

export default function ShowdownReplay({ frames }: ReplayScreenProps<ShowdownKind>): ReactNode {
  const { t } = useTranslation();
  const playhead = usePlayhead(frames.length - 1, () => pauseMs);
  const frame = frames[playhead.position] ?? frames[0];
  const { game, turn } = frame;
  const { kind, view } = game;
  const move = turn?.move.type === 'throw' || turn?.move.type === 'show' ? turn.move : undefined;
  const sentences = turn && move ? showdownCommentary(t, moverOf(t, game, turn), move, view) : [];
  const seat = view.winner ?? turn?.seat;
  const open =
    move && (pairShown(view) ?? view.chosen.map((chosen) => (chosen ? choiceIn(move) : undefined)));

  return (
    <Stage
      title={t('replay.of', { kind: t(`kinds.${kind}`) })}
      header={
        <div className={styles.heading}>
          <h2>{t(`kinds.${kind}`)}</h2>
          {'odds' in view && <p>{t('showdown.odds', about(t, game, view.odds))}</p>}
        </div>
      }
      prompt={commentOn(t, frame, sentences)}
      seat={seat}
      drawing={<Duel game={game} view={view} open={open} />}
    >
      <ReplayControls playhead={playhead} />
    </Stage>
  );
}
