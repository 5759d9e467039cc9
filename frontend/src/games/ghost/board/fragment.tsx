import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { capital, letterName } from '../../../play/letters/writing';
import { seatName, type Seating } from '../../../play/seats';
import styles from './fragment.module.css';
import { SeatMark } from './seat-mark';
import type { Spelled } from './view';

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
