import { drawings, type Drawing } from '@reverse-hangman/shared/games/drawing';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Options } from '../../ui/options';

interface DrawingPickerProps {
  value: Drawing;
  onChange: (drawing: Drawing) => void;
}

/** Chooses the setting `drawing` of a game that others will play. */
export function DrawingPicker({ value, onChange }: DrawingPickerProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Options
      legend={t('options.drawing')}
      values={drawings}
      value={value}
      labelOf={(drawing) => t(`drawings.${drawing}`)}
      onChange={onChange}
    />
  );
}
