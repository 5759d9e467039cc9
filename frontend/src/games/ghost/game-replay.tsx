import type { GhostRoundView } from '@reverse-hangman/shared/games/ghost/contract';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReplayControls, usePlayhead } from '../../play/replay/controls';
import { commentOn, type Frame, type ReplayScreenProps } from '../../play/replay/frames';
import { about } from '../../play/seats';
import { Stage } from '../../play/stage';
import { Lesson, SoFar } from './board';
import { Drawing } from './drawing';
import { captionOf, moodOf } from './game';
import { lastMoveText, roundText } from './narration';
import { Standings } from './standings';

const pauseMs = { letter: 1000, lesson: 4500 };

/** The round that the frame's move ended. The view itself has gone on to the next. */
const roundEndedIn = ({ game, before }: Frame<'ghost'>): GhostRoundView | undefined =>
  game.view.rounds[before.rounds.length];

function sentencesOn(t: TFunction, frame: Frame<'ghost'>): string[] {
  const { game, turn } = frame;
  const ended = roundEndedIn(frame);
  if (turn?.move.type === 'resign') return [t('play.resigned', about(t, game, turn.seat))];
  if (turn?.move.type !== 'letter') return [];
  const added = lastMoveText(t, game, ended ?? game.view, game.view.language);
  return ended && !game.result
    ? [added, t('ghost.prompt.lost', about(t, game, ended.loser))]
    : [added];
}

export default function GameReplay({ frames }: ReplayScreenProps<'ghost'>): ReactNode {
  const { t } = useTranslation();
  const frameAt = (position: number): Frame<'ghost'> => frames[position] ?? frames[0];
  const playhead = usePlayhead(frames.length - 1, (position) =>
    roundEndedIn(frameAt(position)) ? pauseMs.lesson : pauseMs.letter,
  );

  const frame = frameAt(playhead.position);
  const { game, turn, before } = frame;
  const ended = roundEndedIn(frame);
  const chapters = frames.flatMap((one, position) =>
    one.turn && (position === 1 || roundEndedIn(frameAt(position - 1)))
      ? [{ label: t('replay.round', { round: one.before.round }), position }]
      : [],
  );

  return (
    <>
      <Stage
        title={t('replay.of', { kind: t('kinds.ghost') })}
        header={<Standings game={game} caption={captionOf(t, game, before.round)} />}
        prompt={commentOn(t, frame, sentencesOn(t, frame))}
        seat={turn?.seat}
        announcement={ended && roundText(t, game, ended, game.view)}
        drawing={<Drawing mood={moodOf(game, ended)} />}
      >
        {ended ? (
          <Lesson game={game} round={ended} terms={game.view} />
        ) : (
          <SoFar game={game} view={game.view} />
        )}
      </Stage>
      <ReplayControls playhead={playhead} chapters={chapters} />
    </>
  );
}
