import type { BoxOpening } from '@reverse-hangman/shared/games/hangman/contract';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Lives } from '../../../play/board/lives';
import { Word } from '../../../play/board/word';
import { PowerUpPicture } from '../boxes/power-up-picture';
import type { HangmanView } from '../game/game';
import styles from './board.module.css';
import { linesOf } from './lines';
import { Markers } from './markers';

interface BoardProps {
  view: HangmanView;
  /** The word to pencil into the blanks. */
  secret: string | undefined;
  /** A box that has just been opened: what it changed is lit up. */
  opening: BoxOpening | null;
}

export function Board({ view, secret, opening }: BoardProps): ReactNode {
  const { t } = useTranslation();
  const effect = opening?.effects.at(-1);
  const lifeChanged = effect === 'extra-life' || effect === 'life-lost';

  return (
    <>
      <Markers>
        <Word
          pattern={view.pattern}
          alphabet={alphabetOf(view.language)}
          secret={secret}
          lines={linesOf(view.pattern)}
          superBlank={view.superBlank}
          lit={opening?.revealed}
        />
      </Markers>
      <div className={styles.standing} data-many={view.maxLives > 9} data-effect={effect}>
        <Lives lives={view.lives} maxLives={view.maxLives} />
        {lifeChanged && <b aria-hidden>{effect === 'extra-life' ? '+1' : '−1'}</b>}
        {view.protected && (
          <p>
            <PowerUpPicture powerUp="shield" />
            {t('hangman.powerUps.shield.name')}
          </p>
        )}
      </div>
    </>
  );
}
