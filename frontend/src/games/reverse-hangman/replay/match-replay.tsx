import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Stage } from '../../../play/stage';
import type { ReplayScreenProps } from '../../../play/replay/frames';
import { Transport } from '../../../play/replay/transport';
import { usePlayhead } from '../../../play/replay/use-playhead';
import { useCue } from '../../../platform/sound/use-cue';
import { storedValue } from '../../../platform/storage/stored-value';
import { useStored } from '../../../platform/storage/use-stored';
import { ButtonLink } from '../../../ui/button';
import { Toggle } from '../../../ui/toggle';
import { narrate, verdictText } from '../board/narration';
import { Drawing } from '../drawing/drawing';
import { Scoreboard } from '../match/scoreboard';
import { RaceBoards } from '../race/race-boards';
import { matchCommentary } from './commentary';
import { FrameBoard } from './frame-board';
import { boardIn, cueOf, pauseOn, pictureOf, roundEndedIn, turnsOfRound } from './moments';

const pencil = storedValue<boolean>('localStorage', 'replay-pencil');

export default function MatchReplay({ frames }: ReplayScreenProps<'reverse-hangman'>): ReactNode {
  const { t } = useTranslation();
  const frameAt = (position: number): (typeof frames)[0] => frames[position] ?? frames[0];
  const playhead = usePlayhead(frames.length - 1, (position) => pauseOn(frameAt(position)));
  const pencilled = useStored(pencil) ?? false;

  const frame = frameAt(playhead.position);
  const { game, turn } = frame;
  const { rounds } = frameAt(playhead.last).game.view;
  const [ended, board] = [roundEndedIn(frame), boardIn(frame)];
  const { round, guesser } = ended ? frame.before : game.view;
  const tiebreak = (ended ?? board)?.tiebreak;
  const chapters = rounds.map((_round, index) => ({
    label: t('replay.round', { round: index + 1 }),
    position: frames.findIndex((one) => boardIn(one)?.round === index + 1),
  }));
  const caption = game.result
    ? t('match.over')
    : t('match.round', { round, rounds: game.settings.rounds });
  const verdict = ended && verdictText(t, ended);
  useCue(playhead.position, playhead.playing ? cueOf(frame) : undefined);

  return (
    <>
      <Stage
        title={t('replay.of', { kind: t('kinds.reverse-hangman') })}
        header={
          <Scoreboard game={game} caption={caption} guesser={game.result ? undefined : guesser}>
            <ButtonLink look="quiet" to={`/games/${game.id}/review`}>
              {t('replay.review')}
            </ButtonLink>
          </Scoreboard>
        }
        prompt={matchCommentary(t, frame)}
        seat={turn?.seat}
        announcement={
          verdict ??
          (board && !playhead.playing ? narrate(t, board, game.view.language) : undefined)
        }
        drawing={
          tiebreak?.kind === 'hashi' && tiebreak.view.islands.length > 0 ? (
            <RaceBoards game={game} race={tiebreak.view} turns={turnsOfRound(frames, frame)} />
          ) : (
            <Drawing key={round} {...pictureOf(frame)} seat={guesser} />
          )
        }
      >
        <FrameBoard frame={frame} secret={pencilled ? rounds[round - 1]?.word : undefined} />
      </Stage>
      <Transport playhead={playhead} chapters={chapters}>
        <Toggle label={t('replay.pencil')} on={pencilled} toggle={() => pencil.set(!pencilled)} />
      </Transport>
    </>
  );
}
