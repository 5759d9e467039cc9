import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seating } from '../../../play/seats';
import { ChoicePicture, type Choice } from './choice-picture';
import { choiceText } from './reveal-text';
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
            {choiceText(t, game, choice, seat)}
          </span>
        </Fragment>
      ))}
    </p>
  );
}
