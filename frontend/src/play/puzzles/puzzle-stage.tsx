import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useKeyDown } from '../../platform/hooks';
import { useCue } from '../../platform/sound';
import { Icon } from '../../ui/icon';
import { Stage } from '../stage';
import { useSettling } from '../tap-guard';
import { Proof, type Reasoning } from './proof';
import styles from './puzzle-stage.module.css';
import { isCorrect, verdictText, type PuzzleMove, type PuzzleProps } from './puzzle';

interface PuzzleStageProps extends PuzzleProps {
  /** One sentence: what to find. */
  task: string;
  /** The game's rules in a sentence, for a newcomer. */
  primer: string;
  /** What else a word must be like to fit, if the board does not say it in words. */
  given?: string;
  /** The position, for a screen reader. */
  spoken: string;
  drawing: ReactNode;
  board: ReactNode;
  controls: (onMove: (move: PuzzleMove) => void) => ReactNode;
  reasoning: Reasoning | undefined;
}

/** A puzzle of any game, and then its verdict. */
export function PuzzleStage(props: PuzzleStageProps): ReactNode {
  const { t } = useTranslation();
  const { puzzle, sent, solution, previous, reasoning } = props;
  const { language } = puzzle.view;
  const moment = `${puzzle.id} ${solution !== undefined}`;
  const judged = solution ?? previous;
  const isRight = judged && isCorrect(judged);
  useCue(moment, judged && (isRight ? 'good' : 'bad'));

  // The stage holds back taps. Typed letters may be meant for the puzzle before, too.
  const [firstId] = useState(puzzle.id);
  const { isSettling } = useSettling(puzzle.id === firstId ? undefined : puzzle.id);
  useKeyDown((event) => {
    // An Enter that is held would run through the verdict.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
  });

  function play(move: PuzzleMove): void {
    if (!isSettling && !sent) props.onMove?.(move);
  }

  function note(): string | undefined {
    if (solution) return undefined;
    if (previous) return t('puzzles.previous', { verdict: verdictText(t, previous, language) });
    return props.forNewcomer ? props.primer : undefined;
  }

  return (
    <div className={styles.puzzle} data-right={solution && isRight} data-settling={isSettling}>
      <Stage
        title={t('puzzles.title')}
        header={null}
        moment={moment}
        prompt={solution ? verdictText(t, solution, language) : props.task}
        note={note()}
        seat={undefined}
        announcement={[reasoning?.why ?? props.spoken, props.news].join(' ')}
        drawing={
          <div className={styles.picture}>
            {props.drawing}
            {judged && (
              <span
                key={moment}
                className={styles.stamp}
                data-right={isRight}
                data-brief={!solution}
              >
                <Icon name={isRight ? 'tick' : 'cross'} />
              </span>
            )}
          </div>
        }
      >
        {props.given && <p className={styles.given}>{props.given}</p>}
        {props.board}
        {solution && reasoning ? (
          <>
            <Proof solution={solution} language={language} {...reasoning} />
            <div data-seat={0}>{props.onward}</div>
          </>
        ) : (
          props.controls(play)
        )}
      </Stage>
    </div>
  );
}
