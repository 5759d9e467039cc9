import type { BoxOpening } from '@reverse-hangman/shared/games/hangman/contract';
import { boxCount, type PowerUp } from '@reverse-hangman/shared/games/hangman/terms';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { textPressed } from '../../../play/letters/typing';
import { Doodle } from '../../../ui/doodle';
import { useKeyDown } from '../../../ui/use-key-down';
import styles from './boxes.module.css';
import { PowerUpPicture } from './power-up-picture';

const numbers = Array.from({ length: boxCount }, (_, index) => index + 1);

interface BoxesProps {
  /** Null while all are shut. */
  opening: BoxOpening | null;
  rattling?: number;
  /** Without it, the boxes are only for watching. */
  onPick?: (box: number) => void;
}

/** `held` is undefined while it is shut. */
function Box({ number, held }: { number: number; held: PowerUp | null | undefined }): ReactNode {
  return (
    <>
      {held && <PowerUpPicture powerUp={held} />}
      <Doodle viewBox="0 0 60 60">
        <g className={styles.crate}>
          <path className={styles.paper} d="M11 26q19 1 38 0l-1 30q-18 1-36 0Z" />
          <text x={30} y={49}>
            {number}
          </text>
        </g>
        <g className={styles.lid}>
          <path className={styles.paper} d="M7 17q23-2 46 0v9q-23 1-46 0Z" />
          <path className={styles.bow} d="M30 16C22 0 10 12 30 16 50 11 38 0 30 16Zm-3 0v10h6V16" />
        </g>
        {held === null && (
          <path
            className={styles.dust}
            d="M22 32c-8 0-7-10 0-9 1-8 13-8 14-1 9-2 10 10 1 10M13 22l-4-3m38 3 4-3M29 12V8"
          />
        )}
      </Doodle>
    </>
  );
}

export function Boxes({ opening, rattling, onPick }: BoxesProps): ReactNode {
  const { t } = useTranslation();

  useKeyDown((event) => {
    const box = Number(textPressed(event));
    if (numbers.includes(box)) onPick?.(box);
  });

  function labelOf(box: number): string {
    if (!opening) return t('hangman.boxes.box', { box });
    const held = opening.contents[box - 1];
    const content = held ? t(`hangman.powerUps.${held}.name`) : t('hangman.boxes.empty');
    return t('hangman.boxes.held', {
      box,
      content,
      context: box === opening.box ? 'picked' : undefined,
    });
  }

  return (
    <div className={styles.shelf}>
      <div role="group" aria-label={t('hangman.boxes.label')} className={styles.boxes}>
        {numbers.map((box) => (
          <button
            key={box}
            type="button"
            aria-label={labelOf(box)}
            aria-disabled={!onPick}
            title={opening ? labelOf(box) : undefined}
            data-open={opening !== null}
            data-picked={box === (opening?.box ?? rattling)}
            style={{ '--order': box } as CSSProperties}
            onClick={() => onPick?.(box)}
          >
            <Box number={box} held={opening?.contents[box - 1]} />
          </button>
        ))}
      </div>
    </div>
  );
}
