import type { ViewWithWord } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { pointsFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { letterRow } from '../../../play/letters/writing';
import styles from './decision.module.css';
import { safeLettersLeft, type Position } from './position';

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
