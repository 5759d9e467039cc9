import type { ViewWithWord } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { pointsFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { marksOf } from '../../../play/board/marks';
import { Lives, Word } from '../../../play/board/word';
import { letterRow } from '../../../play/letters/writing';
import styles from './board.module.css';
import { countdownText, lettersToGoal, safeLettersLeft, type Position } from './position';

/** A tick for each letter up to the goal or, after continuing, for each safe letter. */
function Countdown({ position }: { position: Position }): ReactNode {
  const { t } = useTranslation();
  const { doubled, guessed, remaining, goal } = position;
  const safe = [...marksOf(position).values()].filter((mark) => mark === 'safe');
  const left = doubled ? safeLettersLeft(position) : lettersToGoal(position);
  const total = left + (doubled ? safe.length : guessed.length);
  const text = countdownText(t, position);

  return (
    <div className={styles.countdown}>
      <p>
        <strong>{text}</strong>
        {left > 0 && (
          <small>{doubled ? t('board.doubled') : t('board.goal', { remaining, goal })}</small>
        )}
      </p>
      <div
        role="progressbar"
        aria-label={t('board.progress')}
        aria-valuemax={total}
        aria-valuenow={left}
        aria-valuetext={text}
        className={styles.bar}
        data-reached={left === 0}
      >
        {Array.from({ length: total }, (_, index) => (
          <span key={index} data-left={index < left} />
        ))}
      </div>
    </div>
  );
}

export type Offer = NonNullable<ViewWithWord['offer']>;
export type Verdict = keyof Offer;

interface DecisionProps {
  offer: Offer;
  position: Position;
  alphabet: Alphabet;
  /** The card to light up. */
  lit?: Verdict;
  /** Without it, the choice is somebody else's. */
  onDecide?: (verdict: Verdict) => void;
}

export function Decision({ offer, position, alphabet, lit, onDecide }: DecisionProps): ReactNode {
  const { t } = useTranslation();
  const [best = offer.bank, fallback] = offer.continue;
  const unguessed = alphabet.letters.filter((letter) => !position.guessed.includes(letter));
  const risk = fallback
    ? t('decision.continueNote', { context: 'fallback', points: pointsFor[fallback] })
    : t('decision.continueNote');
  const cards = [
    { verdict: 'bank', outcome: offer.bank, note: t('decision.bankNote') },
    { verdict: 'continue', outcome: best, note: risk },
  ] as const;

  return (
    <div className={styles.decision}>
      <p>
        {t('decision.unguessed', { count: safeLettersLeft(position) })}{' '}
        <b lang={alphabet.language}>{letterRow(unguessed, alphabet.language)}</b>
      </p>
      {cards.map(({ verdict, outcome, note }) => (
        <button
          key={verdict}
          type="button"
          className={styles[verdict]}
          data-lit={verdict === lit}
          disabled={!onDecide}
          onClick={() => onDecide?.(verdict)}
        >
          <span>{t(`decision.${verdict}`)}</span>{' '}
          <strong>{t('match.points', { count: pointsFor[outcome] })}</strong>{' '}
          <small>
            <b>{t(`outcomes.${outcome}`)}</b> {note}
          </small>
        </button>
      ))}
    </div>
  );
}

interface BoardProps {
  position: Position;
  alphabet: Alphabet;
  secret?: string;
}

export function Board({ position, alphabet, secret }: BoardProps): ReactNode {
  return (
    <>
      <Word
        pattern={position.pattern}
        alphabet={alphabet}
        secret={secret}
        article={position.article}
        clue={position.clue}
      />
      <div className={styles.meters}>
        <Lives lives={position.lives} maxLives={position.maxLives} />
        <Countdown position={position} />
      </div>
    </>
  );
}
