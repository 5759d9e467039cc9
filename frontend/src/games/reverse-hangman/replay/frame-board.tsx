import type { TiebreakView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { marksOf } from '../../../play/board/marks';
import { spellGuesses } from '../../../play/board/spelling';
import { Fragment } from '../../ghost/board/fragment';
import { BriefLesson } from '../../ghost/board/lesson';
import { Racers } from '../../hashi/board/race/racers';
import { Keyboard } from '../../../play/letters/keyboard';
import { Reveal } from '../../showdown/board/reveal';
import { pairShown } from '../../showdown/board/showdown-commentary';
import { Spoken } from '../../../ui/spoken';
import { Board } from '../board/board';
import { Decision } from '../board/decision';
import { Outcome } from '../board/outcome';
import { Guesses } from '../match/guesses';
import RaceEnd from '../race/race-end';
import { boardIn, roundEndedIn, type MatchFrame } from './moments';
import styles from './replay.module.css';

function TiebreakSoFar({
  frame,
  tiebreak,
}: {
  frame: MatchFrame;
  tiebreak: TiebreakView;
}): ReactNode {
  const { game, turn } = frame;
  if (tiebreak.kind === 'hashi') {
    const ended = roundEndedIn(frame);
    return ended ? (
      <RaceEnd game={game} round={ended} race={tiebreak.view} />
    ) : (
      <Racers game={game} racers={tiebreak.view.racers} />
    );
  }
  if (tiebreak.kind === 'ghost') {
    const { view } = tiebreak;
    return view.rounds[0] ? (
      <BriefLesson game={game} round={view.rounds[0]} language={view.language} />
    ) : (
      <Fragment game={game} language={view.language} spelled={view} />
    );
  }
  const pair = turn?.move.type === 'tiebreak' && pairShown(tiebreak.view);
  return pair && <Reveal key={game.version} game={game} choices={pair} />;
}

interface FrameBoardProps {
  frame: MatchFrame;
  /** The word to pencil into the blanks. */
  secret: string | undefined;
}

/** What stood beside the drawing after one move. */
export function FrameBoard({ frame, secret }: FrameBoardProps): ReactNode {
  const { t } = useTranslation();
  const { game } = frame;
  const alphabet = alphabetOf(game.view.language);
  const [ended, board] = [roundEndedIn(frame), boardIn(frame)];
  const tiebreak = (ended ?? board)?.tiebreak;
  const reveal = tiebreak && <TiebreakSoFar frame={frame} tiebreak={tiebreak} />;

  if (ended) {
    return (
      <div className={styles.ending}>
        {reveal}
        <Outcome {...ended} language={alphabet.language} />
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
