import { livesRange } from '@reverse-hangman/shared/games/hangman/terms';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { SettingsOf } from '@reverse-hangman/shared/games/registry';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { remembered } from '../../../platform/storage/use-stored';
import styles from './start.module.css';

interface SliderProps {
  label: string;
  min: number;
  max: number;
  step?: number;
  value: number;
  /** The value as it is shown and read out. */
  text: string;
  onChange: (value: number) => void;
}

export function Slider({ label, text, onChange, ...range }: SliderProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.slider}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="range"
        aria-valuetext={text}
        onChange={(event) => onChange(event.target.valueAsNumber)}
        {...range}
      />
      <b aria-hidden>{text}</b>
    </div>
  );
}

export function LivesSlider(props: Pick<SliderProps, 'value' | 'onChange'>): ReactNode {
  const { t } = useTranslation();
  const { min, max } = livesRange;
  return (
    <Slider
      {...props}
      label={t('hangman.start.lives')}
      min={min}
      max={max}
      text={String(props.value)}
    />
  );
}

type Settings = SettingsOf<'hangman'>;

export const useHangmanOptions = remembered<Pick<Settings, 'lives' | 'powerUps' | 'category'>>(
  'hangman-options',
  { lives: livesRange.default, powerUps: true, category: null },
);

export const useVillainOptions = remembered<
  Pick<Settings, 'lives' | 'mistakeRate'> & { level: Level }
>('villain-options', { level: 'medium', lives: livesRange.default, mistakeRate: null });
