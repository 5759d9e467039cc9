import type { BoxOpening } from '@reverse-hangman/shared/games/hangman/contract';
import { boxCount, type PowerUp } from '@reverse-hangman/shared/games/hangman/terms';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useKeyDown } from '../../platform/hooks';
import { textPressed } from '../../play/letters/typing';
import { Button } from '../../ui/button';
import { Doodle } from '../../ui/icon';
import styles from './boxes.module.css';
import { effectText, heldIn } from './narration';

/** A shape that is coloured in, and the strokes on top of it. */
const pictures: Record<PowerUp, [shape: string, strokes: string]> = {
  'fill-blank': ['M11 30l3-10L30 3l8 7-17 17Z', 'M14 20l7 7M27 6l7 8M3 36q11-2 23 0'],
  'extra-life': [
    'M20 36C9 28 2 21 3 13 5 4 17 3 20 13c4-11 17-9 17 0 0 9-8 16-17 23Z',
    'M20 18v10m-5-5h10',
  ],
  vowels: [
    'M12 31C-3 26-1 4 20 4s23 26 0 28l-11 6Z',
    'M9 24l5-13 5 13m-8-4h6M31 11h-8v13h8m-8-7h6',
  ],
  shield: ['M20 3q7 5 15 5c1 15-4 24-15 30C9 32 4 23 5 8q8 0 15-5Z', 'M13 20l5 6 9-12'],
  chance: [
    'M9 5l24 2q3 0 3 4l-2 22q0 3-4 3L7 34q-3 0-3-4L5 9q0-4 4-4Z',
    'M14 16c1-8 14-6 12 1-1 4-6 3-6 8m0 5h.1',
  ],
};

export function PowerUpPicture({ powerUp }: { powerUp: PowerUp }): ReactNode {
  const [shape, strokes] = pictures[powerUp];
  return (
    <Doodle viewBox="0 0 40 40" className={styles.powerUp} data-power-up={powerUp}>
      <path d={shape} />
      <path d={strokes} />
    </Doodle>
  );
}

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

interface FindProps {
  /** Null while the boxes are shut. */
  opening: BoxOpening | null;
  onGoOn?: () => void;
}

/** What the boxes may hold, and then what came of the one that was opened. */
export function Find({ opening, onGoOn }: FindProps): ReactNode {
  const { t } = useTranslation();
  const held = opening && heldIn(opening);
  return (
    <div className={styles.find} data-roomy={onGoOn !== undefined}>
      {opening ? (
        <p className={styles.effect}>
          {held && <PowerUpPicture powerUp={held} />}
          {effectText(t, opening)}
        </p>
      ) : (
        <p className={styles.odds}>{t('hangman.boxes.odds')}</p>
      )}
      {opening && onGoOn && (
        <Button look="filled" autoFocus onClick={onGoOn}>
          {t('hangman.boxes.goOn')}
        </Button>
      )}
    </div>
  );
}
