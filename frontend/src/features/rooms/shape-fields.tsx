import { difficulties, sideRange, type Shape } from '@reverse-hangman/shared/games/hashi';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Options } from '../../ui/options';
import { Select } from '../../ui/select';
import styles from './lobby.module.css';

const squares = [7, 10, 15, 25];
const sides = Array.from({ length: sideRange.max - sideRange.min + 1 }, (_, step) =>
  String(sideRange.min + step),
);

interface ShapeFieldsProps {
  shape: Shape;
  onChange: (change: Partial<Shape>) => void;
}

export function ShapeFields({ shape, onChange }: ShapeFieldsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Options
        legend={t('hashi.start.size')}
        values={squares}
        value={shape.width === shape.height ? shape.width : 0}
        labelOf={(side) => `${side}×${side}`}
        onChange={(side) => onChange({ width: side, height: side })}
      />
      <div className={styles.sides}>
        {(['width', 'height'] as const).map((side) => (
          <Select
            key={side}
            label={t(`hashi.start.${side}`)}
            values={sides}
            value={String(shape[side])}
            labelOf={String}
            onChange={(cells) => onChange({ [side]: Number(cells) })}
          />
        ))}
      </div>
      <Options
        legend={t('hashi.start.level')}
        values={difficulties}
        value={shape.difficulty}
        labelOf={(difficulty) => t(`hashi.board.levels.${difficulty}`)}
        onChange={(difficulty) => onChange({ difficulty })}
      />
    </>
  );
}
