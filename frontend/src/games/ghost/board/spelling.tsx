import type { Game } from '@reverse-hangman/shared/contracts/game';
import { alphabetOf, type Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Keyboard } from '../../../play/letters/keyboard';
import { seatToPlay } from '../../../play/seats';
import { Spoken } from '../../../ui/spoken';
import { Fragment } from './fragment';
import { narrate } from './narration';
import styles from './spelling.module.css';
import type { GhostView } from './view';

const noMarks = new Map<Letter, never>();

/** The fragment so far, and the one rule that it takes to judge it. */
export function SoFar({ game, view }: { game: Game; view: GhostView }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.soFar}>
      <Fragment game={game} language={view.language} spelled={view} next={game.toMove[0]} />
      <p>{t('ghost.counts', { minLength: view.minLength })}</p>
    </div>
  );
}

interface SpellingProps {
  game: Game;
  view: GhostView;
  /** The letters that are on their way to the server. */
  sent: Letter[];
  /** Whether it tells each move itself, in a game whose own live region does not. */
  narrated?: boolean;
  /** Without it, the keyboard is only for watching. */
  onLetter: ((letter: Letter) => void) | undefined;
}

/** A round of Ghost in play, as a game of its own or as a tiebreak. */
export function Spelling({ game, view, sent, narrated, onLetter }: SpellingProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <SoFar game={game} view={view} />
      {narrated && <Spoken role="status">{narrate(t, game, view, view.language)}</Spoken>}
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
