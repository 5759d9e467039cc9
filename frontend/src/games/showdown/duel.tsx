import type { ShowdownView } from '@reverse-hangman/shared/contracts/showdown';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { seatName, type Seating } from '../../play/seats';
import { ChoicePicture, type Choice } from './board/choice-picture';
import { choiceText } from './board/reveal-text';
import styles from './showdown-screen.module.css';

interface DuelProps {
  game: Seating;
  view: ShowdownView<Choice>;
  /** By seat: the choices that lie open. */
  open: readonly (Choice | undefined)[] | undefined;
}

/** A card for each side: empty, face down once it has chosen, and then face up. */
export function Duel({ game, view, open }: DuelProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.duel}>
      {view.chosen.map((hasChosen, seat) => {
        const choice = open?.[seat];
        const face = choice ? 'up' : hasChosen ? 'down' : 'none';
        return (
          <figure key={seat} data-seat={seat} data-won={view.winner === seat}>
            <div key={face} aria-hidden data-face={face}>
              {choice ? <ChoicePicture choice={choice} /> : hasChosen && '?'}
            </div>
            <figcaption>
              {choice ? choiceText(t, game, choice, seat) : seatName(t, game, seat)}
            </figcaption>
          </figure>
        );
      })}
    </div>
  );
}
