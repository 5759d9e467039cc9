import type { Drawing as DrawingName } from '@reverse-hangman/shared/games/drawing';
import { lazy, Suspense, type ReactNode } from 'react';
import { useDrawing } from '../../play/drawing/choice';
import shared from '../../play/drawing/drawing.module.css';
import { Aside, Figure, Ground, limbsOf, skull, Sunshine } from '../../play/drawing/figure';
import { pieces, type Mood } from '../../play/drawing/poses';
import { Doodle } from '../../ui/icon';
import styles from './drawing.module.css';
import { lastGuessIn, type HangmanView } from './game';
import { gallowsStages, stageCount, stagesDrawn } from './stages';

const emptyNoose = 'M165 46v24m-4-19 8-2m-8 7 8-2m-8 7 8-2M165 68c-19 12-17 38 0 38s19-26 0-38';

type DrawnView = Pick<
  HangmanView,
  'lives' | 'maxLives' | 'pattern' | 'guessed' | 'wordGuesses' | 'outcome' | 'guesser'
>;

function moodOf(view: DrawnView): Mood {
  const last = lastGuessIn(view);
  if (view.outcome) return view.outcome === 'solved' ? 'free' : 'hanged';
  if (view.lives === 1) return 'scared';
  if (last === undefined) return 'calm';
  if (!last.hit) return 'hurt';
  return view.pattern.filter((cell) => cell === null).length <= 2 ? 'hopeful' : 'relieved';
}

/** A stroke that is still to come is sketched in pencil. */
function Stroke({
  d,
  drawn,
  material,
}: {
  d: string;
  drawn: boolean;
  material?: string;
}): ReactNode {
  return (
    <g className={material && shared.piece} data-material={material}>
      <path
        d={d}
        className={drawn ? styles.drawn : styles.sketched}
        pathLength={drawn ? 1 : undefined}
      />
    </g>
  );
}

function Gallows({ drawn }: { drawn: number }): ReactNode {
  const noose = drawn > gallowsStages.length ? pieces.at(-1)?.strokes : emptyNoose;
  return (
    <>
      {pieces.map(({ strokes, material }, place) => {
        const stage = gallowsStages.findIndex((places) => places.includes(place));
        return (
          stage >= 0 && (
            <Stroke key={strokes} d={strokes} material={material} drawn={stage < drawn} />
          )
        );
      })}
      {noose && drawn >= gallowsStages.length && <Stroke d={noose} material="rope" drawn />}
    </>
  );
}

interface DrawingProps {
  view: DrawnView;
  /** The figure leaves the talking to the villain, and needs less room. */
  silent?: boolean;
}

function OnTheGallows({ view, silent }: DrawingProps): ReactNode {
  const mood = moodOf(view);
  const free = mood === 'free';
  const drawn = view.outcome ? stageCount : stagesDrawn(view);
  const limbsDrawn = drawn - gallowsStages.length - 1;
  const limbs = limbsOf(mood)
    .split(/(?=M)/)
    .map((limb, index) => <Stroke key={index} d={limb} drawn={index < limbsDrawn} />);

  return (
    <Doodle
      viewBox={silent ? '0 0 250 230' : '0 0 320 230'}
      className={shared.drawing}
      style={silent ? { overflow: 'hidden' } : undefined}
      data-seat={view.guesser}
      data-free={free}
    >
      <Ground />
      {free ? <Sunshine /> : <Gallows drawn={drawn} />}
      <g className={shared.walker}>
        {limbsDrawn < 0 ? (
          <>
            <Stroke d={skull} drawn={false} />
            {limbs}
          </>
        ) : (
          <g className={styles.figure}>
            <Figure mood={mood}>{limbs}</Figure>
            {!silent && <Aside mood={mood} />}
          </g>
        )}
      </g>
    </Doodle>
  );
}

const Bunch = lazy(() => import('./balloons/bunch'));

export function Drawing({ drawing, ...props }: DrawingProps & { drawing: DrawingName }): ReactNode {
  if (drawing === 'gallows') return <OnTheGallows {...props} />;
  return (
    <Suspense fallback={<Doodle viewBox={props.silent ? '0 0 250 230' : '0 0 320 230'} />}>
      <Bunch {...props} mood={moodOf(props.view)} />
    </Suspense>
  );
}

const halfway: DrawnView = {
  lives: 2,
  maxLives: 6,
  pattern: [],
  guessed: [],
  outcome: null,
  guesser: 0,
};

export function Poster(): ReactNode {
  const drawing = useDrawing();
  const view = drawing === 'gallows' ? halfway : { ...halfway, lives: 5 };
  return <Drawing view={view} drawing={drawing} />;
}
