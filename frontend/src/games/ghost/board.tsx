import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { meaningOf } from '@reverse-hangman/shared/credit';
import type { GhostRoundView } from '@reverse-hangman/shared/games/ghost/contract';
import { alphabetOf, type Language, type Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useKeyDown } from '../../platform/hooks';
import { Credit } from '../../play/board/verdict';
import { Keyboard } from '../../play/letters/keyboard';
import { Written } from '../../play/letters/marked-letter';
import { capital, letterName } from '../../play/letters/writing';
import { SeatMark } from '../../play/players/face';
import { seatName, seatToPlay, type Seating } from '../../play/seats';
import { useSettling } from '../../play/tap-guard';
import type { SummaryProps, TiebreakBoardProps } from '../../play/tiebreak';
import { Spoken } from '../../ui/notices';
import styles from './board.module.css';
import {
  endingText,
  lessonText,
  narrate,
  summaryText,
  type GhostView,
  type Spelled,
  type Terms,
} from './narration';

interface FragmentProps {
  game: Seating;
  language: Language;
  spelled: Spelled;
  /** Whose letter the blank at the end is waiting for. */
  next?: Seat;
  /** The place of the letter that threw the round away, which is ringed. */
  slip?: number;
  small?: boolean;
}

export function Fragment({ game, language, spelled, next, slip, small }: FragmentProps): ReactNode {
  const { t } = useTranslation();
  const cells = Array.from(spelled.fragment, (letter, at) => ({
    letter,
    seat: spelled.players[at] ?? null,
  }));
  const spoken = cells.map(({ letter, seat }) =>
    seat === null
      ? letterName(letter, language)
      : `${letterName(letter, language)} (${seatName(t, game, seat)})`,
  );

  return (
    <p
      role="img"
      aria-label={
        cells.length > 0
          ? t('ghost.fragment', { letters: spoken.join(', ') })
          : t('ghost.noLetters')
      }
      lang={language}
      dir={alphabetOf(language).direction}
      className={styles.fragment}
      data-small={small}
      style={{ '--cells': cells.length + 1 } as CSSProperties}
    >
      {cells.map(({ letter, seat }, at) => (
        <span key={`${at}${letter}`} data-seat={seat ?? undefined} data-slip={at === slip}>
          <b>{capital(letter, language)}</b>
          {seat !== null && <SeatMark seat={seat} />}
        </span>
      ))}
      {next !== undefined && (
        <span className={styles.blank} data-seat={next}>
          <b />
          <SeatMark seat={next} />
        </span>
      )}
    </p>
  );
}

interface LessonProps {
  game: Seating;
  round: GhostRoundView;
  terms: Terms;
  /** For a corner of a screen that has moved on. */
  small?: boolean;
}

/** How a round ended, where it was lost, and what would have won. */
export function Lesson({ game, round, terms, small }: LessonProps): ReactNode {
  const { t } = useTranslation();
  const { language } = terms;
  const lesson = lessonText(t, game, round, terms);
  const meaning = meaningOf(round);

  return (
    <div className={styles.lesson} data-small={small}>
      {round.fragment && (
        <Fragment
          game={game}
          language={language}
          spelled={round}
          slip={round.mistake?.at}
          small={small}
        />
      )}
      <div className={styles.note}>
        <p>{endingText(t, game, round, language)}</p>
        {round.word && (
          <p className={styles.word}>
            {round.ending === 'dead-end' && `${t('ghost.possible')} `}
            <dfn>
              <Written language={language}>{round.written ?? round.word}</Written>
            </dfn>{' '}
            {meaning && <small title={meaning}>{meaning}</small>}
          </p>
        )}
        <Credit of={round} language={language} />
        {lesson && <p className={styles.advice}>{lesson}</p>}
      </div>
    </div>
  );
}

/** The same in a few lines, for a tiebreak, whose match has a word of its own to show. */
export function TiebreakSummary({ game, view, winner }: SummaryProps<'ghost'>): ReactNode {
  const { t } = useTranslation();
  const {
    language,
    rounds: [round],
  } = view;
  if (!round)
    return winner === undefined && <Fragment game={game} language={language} spelled={view} />;
  return (
    <div className={styles.lesson} data-small>
      <Fragment game={game} language={language} spelled={round} slip={round.mistake?.at} small />
      <p>{summaryText(t, game, round, view)}</p>
    </div>
  );
}

const noMarks = new Map<Letter, never>();

/** The fragment so far, and the one rule that it takes to judge it. */
export function SoFar({ game, view }: { game: Game; view: GhostView }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.soFar}>
      <Fragment game={game} language={view.language} spelled={view} next={game.toMove[0]} />
      <p>{t('ghost.counts', { minLength: view.minLength, context: view.vocabulary })}</p>
    </div>
  );
}

interface SpellingProps {
  game: Game;
  view: GhostView;
  /** The letters that are on their way to the server. */
  sent: Letter[];

  /** Without it, the keyboard is only for watching. */
  onLetter: ((letter: Letter) => void) | undefined;
}

/** A round of Ghost in play, as a game of its own or as a tiebreak. */
export function Spelling({ game, view, sent, onLetter }: SpellingProps): ReactNode {
  return (
    <>
      <SoFar game={game} view={view} />

      <Keyboard
        alphabet={alphabetOf(view.language)}
        marks={noMarks}
        lit={sent}
        oneAtATime
        paused={sent.length > 0 || seatToPlay(game) === undefined}
        onLetter={onLetter}
      />
    </>
  );
}

export function TiebreakBoard({
  game,
  view,
  sent,
  plays,
  onMove,
}: TiebreakBoardProps<'ghost'>): ReactNode {
  const { t } = useTranslation();
  // A guess that was typed for the word must not become the first letter of Ghost.
  const { isSettling, prolong } = useSettling('ghost');
  useKeyDown(prolong);
  return (
    <>
      <Spelling
        game={game}
        view={view}
        sent={sent.map(({ letter }) => letter)}
        onLetter={plays && !isSettling ? (letter) => onMove({ type: 'letter', letter }) : undefined}
      />
      <Spoken role="status">{narrate(t, game, view, view.language)}</Spoken>
    </>
  );
}
