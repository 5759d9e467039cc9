import { difficulties, sideRange, type Shape } from '@reverse-hangman/shared/games/hashi/terms';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Select } from '../ui/form';
import { Options } from '../ui/options';
import styles from './shape-fields.module.css';

const presets = [7, 10, 15, 25];
const sides = Array.from({ length: sideRange.max - sideRange.min + 1 }, (_side, step) =>
  String(sideRange.min + step),
);

interface ShapeFieldsProps {
  shape: Shape;
  onChange: (change: Partial<Shape>) => void;
}

export function ShapeFields({ shape, onChange }: ShapeFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { width, height } = shape;
  const isPreset = width === height && presets.includes(width);
  const [wantsOther, setWantsOther] = useState(!isPreset);
  const preset = isPreset && !wantsOther ? width : null;

  return (
    <div className={styles.fields}>
      <Options
        legend={t('hashi.start.size')}
        values={[...presets, null]}
        value={preset}
        labelOf={(side) => (side === null ? t('hashi.start.otherSize') : `${side}×${side}`)}
        onChange={(side) => {
          setWantsOther(side === null);
          if (side !== null) onChange({ width: side, height: side });
        }}
      />
      {preset === null && (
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
      )}
      <Options
        legend={t('hashi.start.level')}
        values={difficulties}
        value={shape.difficulty}
        labelOf={(one) => t(`hashi.board.levels.${one}`)}
        onChange={(difficulty) => onChange({ difficulty })}
      />
    </div>
  );
}
