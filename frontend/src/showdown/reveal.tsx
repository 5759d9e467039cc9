import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { seatName, type Seating } from '../play/seats';
import { ChoicePicture, type Choice } from './choice-picture';
import styles from './showdown.module.css';

interface RevealProps {
  game: Seating;
  /** By seat. */
  choices: readonly Choice[];
}

export function Reveal({ game, choices }: RevealProps): ReactNode {
  const { t } = useTranslation();
  return (
    <p className={styles.reveal}>
      {choices.map((choice, seat) => (
        <Fragment key={seat}>
          {seat > 0 && <small> {t('showdown.versus')} </small>}
          <span data-seat={seat}>
            <ChoicePicture choice={choice} />
            {t('showdown.shown', {
              name: seatName(t, game, seat),
              choice: t(`showdown.choices.${choice}`),
            })}
          </span>
        </Fragment>
      ))}
    </p>
  );
}
