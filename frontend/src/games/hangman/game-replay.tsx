import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isHit } from '../../play/board/marks';
import { useDrawing } from '../../play/drawing/choice';
import { letterName } from '../../play/letters/writing';
import { ReplayControls, usePencil, usePlayhead } from '../../play/replay/controls';
import { moverOf, type Frame, type ReplayScreenProps } from '../../play/replay/frames';
import { Stage } from '../../play/stage';
import { Board, Ending, GameHeader, Tried } from './board';
import { Boxes, Find } from './boxes';
import { Drawing } from './drawing';
import { subject } from './game';
import { endingText, findText, shieldWasUsed, standingText } from './narration';
import { readingMs, Scene, speechIn, ThinkingPanel, ThinkingSwitch } from './villain/scene';

function deed(t: TFunction, { game, turn, before }: Frame<'hangman'>): string[] {
  if (!turn) return [t('replay.opening')];
  const { view } = game;
  const mover = turn.playerId === null ? subject(t, game, turn.seat) : moverOf(t, game, turn);

  switch (turn.move.type) {
    case 'word':
      return [game.opponent === 'none' ? t('hangman.replay.dealt') : t('replay.moves.word', mover)];
    case 'guess': {
      // The move holds what was typed, and the view the letter that it stands for.
      const last = view.guessed.at(-1) ?? '';
      const letter = letterName(last, view.language);
      return [
        t(`hangman.replay.${isHit(view, last) ? 'hit' : 'miss'}`, { ...mover, letter }),
        ...(shieldWasUsed(view, before) ? [t('hangman.shield.used')] : []),
        ...(view.phase === 'boxes' ? [t('hangman.replay.boxes')] : []),
      ];
    }
    case 'solve':
      return [
        t(`hangman.replay.${view.outcome === 'solved' ? 'rightWord' : 'wrongWord'}`, mover),
        ...(shieldWasUsed(view, before) ? [t('hangman.shield.used')] : []),
      ];
    case 'box':
      return view.opened ? [findText(t, view.opened)] : [];
    case 'timeout':
      if (game.result) return [];
      return [t('play.timedOut', subject(t, game, turn.seat)), t('replay.moves.standIn')];
    case 'resign':
      return [];
  }
}

/** Who did what, and what came of it. */
function commentaryOn(t: TFunction, frame: Frame<'hangman'>): string {
  const { game } = frame;
  return [...deed(t, frame), ...(game.result ? [endingText(t, game, game.result)] : [])].join(' ');
}

export default function GameReplay({ frames }: ReplayScreenProps<'hangman'>): ReactNode {
  const { t } = useTranslation();
  const frameAt = (position: number): Frame<'hangman'> => frames[position] ?? frames[0];
  const playhead = usePlayhead(frames.length - 1, (position) => {
    const { game, turn } = frameAt(position);
    const said = speechIn(t, game);
    return said ? readingMs(said) : turn?.move.type === 'box' ? 4000 : 1400;
  });
  const [pencilled, pencilSwitch] = usePencil();

  const frame = frameAt(playhead.position);
  const { game, turn } = frame;
  const { view } = game;
  const speech = speechIn(t, game);
  const drawing = useDrawing(game.settings);
  const opening = turn?.move.type === 'box' ? view.opened : null;
  // Whoever challenged the villain saw the word all along.
  const secret = pencilled || speech ? frameAt(playhead.last).game.view.word : null;

  function picture(): ReactNode {
    if (speech) return <Scene speech={speech} view={view} drawing={drawing} />;
    return opening || view.phase === 'boxes' ? (
      <Boxes opening={opening} />
    ) : (
      <Drawing view={view} drawing={drawing} />
    );
  }

  return (
    <>
      <Stage
        title={t('replay.of', { kind: t('kinds.hangman') })}
        header={<GameHeader game={game} />}
        prompt={commentaryOn(t, frame)}
        seat={turn?.seat}
        announcement={`${playhead.playing ? '' : standingText(t, view)} ${speech?.line ?? ''}`.trim()}
        drawing={picture()}
      >
        {view.phase === 'over' ? (
          <Ending game={game} />
        ) : (
          view.phase !== 'choosing' && (
            <Board view={view} secret={secret ?? undefined} opening={opening} />
          )
        )}
        {opening ? <Find opening={opening} /> : <Tried view={view} />}
        {speech && view.phase === 'guessing' && <ThinkingPanel view={view} />}
      </Stage>
      <ReplayControls playhead={playhead}>
        {speech ? <ThinkingSwitch /> : pencilSwitch}
      </ReplayControls>
    </>
  );
}
