import { isWorthReviewing } from '@reverse-hangman/shared/games/reverse-hangman/coach';
import { alphabetOfMatch } from '@reverse-hangman/shared/letters/alphabet';
import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCue } from '../../../platform/sound';
import { marksOf, spellGuesses } from '../../../play/board/marks';
import { useDrawing } from '../../../play/drawing/choice';
import { Keyboard } from '../../../play/letters/keyboard';
import { ReplayControls, usePencil, usePlayhead } from '../../../play/replay/controls';
import type { ReplayScreenProps } from '../../../play/replay/frames';
import { Stage } from '../../../play/stage';
import { ButtonLink } from '../../../ui/button';
import { Spoken } from '../../../ui/notices';
import { Board, Decision } from '../board/board';
import { Drawing } from '../board/drawing';
import { Guesses, Outcome } from '../board/outcome';
import { narrate, verdictText } from '../board/position';
import styles from '../match/rounds.module.css';
import { Scoreboard } from '../match/scoreboard';
import { TiebreakSoFar } from '../tiebreak/tiebreak';
import { tiebreakOf } from '../tiebreak/tiebreaks';
import {
  boardIn,
  cueOf,
  matchCommentary,
  pauseOn,
  pictureOf,
  roundEndedIn,
  tiebreakMoves,
  type MatchFrame,
} from './commentary';

interface FrameBoardProps {
  frame: MatchFrame;
  /** The word to pencil into the blanks. */
  secret: string | undefined;
}

/** What stood beside the drawing after one move. */
function FrameBoard({ frame, secret }: FrameBoardProps): ReactNode {
  const { t } = useTranslation();
  const { game } = frame;
  const alphabet = alphabetOfMatch(game.view);
  const [ended, board] = [roundEndedIn(frame), boardIn(frame)];
  const tiebreak = (ended ?? board)?.tiebreak;
  const reveal = tiebreak && <TiebreakSoFar game={game} tiebreak={tiebreak} ended={ended} />;

  if (ended) {
    return (
      <div className={styles.ending}>
        {reveal}
        <Outcome {...ended} language={alphabet.language} settings={game.settings} />
        <Guesses round={ended} language={alphabet.language} />
      </div>
    );
  }

  const marks = marksOf(game.view);
  // Inert, so that no dead keys lie between the Tab key and the replay's controls.
  const keyboard = (
    <div inert>
      <Keyboard alphabet={alphabet} marks={marks} />
    </div>
  );
  if (!board) return keyboard;

  return (
    <>
      <Board position={board} alphabet={alphabet} secret={secret} />
      {marks.size > 0 && <Spoken>{spellGuesses(t, marks, alphabet.language)}</Spoken>}
      {board.offer && <Decision offer={board.offer} position={board} alphabet={alphabet} />}
      {tiebreak && (
        <div className={styles.tiebreak}>
          <h2>{t(`kinds.${tiebreak.kind}`)}</h2>
          {reveal}
        </div>
      )}
      {!board.offer && !tiebreak && keyboard}
    </>
  );
}

export default function MatchReplay({ frames }: ReplayScreenProps<'reverse-hangman'>): ReactNode {
  const { t } = useTranslation();
  const frameAt = (position: number): (typeof frames)[0] => frames[position] ?? frames[0];
  const playhead = usePlayhead(frames.length - 1, (position) => pauseOn(frameAt(position)));
  const [pencilled, pencilSwitch] = usePencil();

  const frame = frameAt(playhead.position);
  const { game, turn } = frame;
  const { rounds } = frameAt(playhead.last).game.view;
  const [ended, board] = [roundEndedIn(frame), boardIn(frame)];
  const { round, guesser } = ended ? frame.before : game.view;
  const tiebreak = (ended ?? board)?.tiebreak;
  // A race has no board until its countdown is over.
  const isCounting = tiebreak?.kind === 'hashi' && tiebreak.view.islands.length === 0;
  const Picture = tiebreak && !isCounting && tiebreakOf(tiebreak).Picture;
  const chapters = rounds.map((_round, index) => ({
    label: t('replay.round', { round: index + 1 }),
    position: frames.findIndex((one) => boardIn(one)?.round === index + 1),
  }));
  const caption = game.result
    ? t('match.over')
    : t('match.round', { round, rounds: game.settings.rounds });
  const drawing = useDrawing(game.settings);
  const verdict = ended && verdictText(t, ended, drawing);
  useCue(playhead.position, playhead.playing ? cueOf(frame) : undefined);

  return (
    <>
      <Stage
        title={t('replay.of', { kind: t('kinds.reverse-hangman') })}
        header={
          <Scoreboard game={game} caption={caption} guesser={game.result ? undefined : guesser}>
            {isWorthReviewing(frameAt(frames.length - 1).game) && (
              <ButtonLink look="quiet" to={`/games/${game.id}/review`}>
                {t('replay.review')}
              </ButtonLink>
            )}
          </Scoreboard>
        }
        prompt={matchCommentary(t, frame)}
        seat={turn?.seat}
        announcement={
          verdict ??
          (board && !playhead.playing ? narrate(t, board, game.view.language) : undefined)
        }
        drawing={
          Picture ? (
            <Suspense>
              <Picture game={game} view={tiebreak.view} moves={tiebreakMoves(frames, frame)} />
            </Suspense>
          ) : (
            <Drawing key={round} {...pictureOf(frame)} seat={guesser} drawing={drawing} />
          )
        }
      >
        <FrameBoard frame={frame} secret={pencilled ? rounds[round - 1]?.word : undefined} />
      </Stage>
      <ReplayControls playhead={playhead} chapters={chapters}>
        {pencilSwitch}
      </ReplayControls>
    </>
  );
}
