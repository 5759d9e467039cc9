import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { motion, palette, sound, theme, typewriter } from '../../platform/preferences/preferences';
import { useStill } from '../../platform/preferences/use-still';
import { playSound } from '../../platform/sound/play-sound';
import { useStored } from '../../platform/storage/use-stored';
import { LanguageSetting } from './language-setting';
import { PaletteSample } from './palette-sample';
import { Setting } from './setting';
import styles from './settings.module.css';

function switchSound(on: boolean): void {
  sound.set(on);
  playSound('win');
}

/** Null stands for "as my device", which is to store nothing. */
export default function Settings(): ReactNode {
  const { t } = useTranslation();
  const still = useStill();
  const onOrOff = (on: boolean): string => t(on ? 'options.on' : 'options.off');

  return (
    <div className={styles.settings}>
      <Setting
        legend={t('settings.theme.title')}
        hint={t('settings.theme.hint')}
        values={[null, 'light', 'dark'] as const}
        value={useStored(theme) ?? null}
        labelOf={(value) => t(value ? `settings.theme.${value}` : 'settings.device')}
        onChange={(value) => theme.set(value ?? undefined)}
      />
      <Setting
        legend={t('settings.palette.title')}
        hint={t('settings.palette.hint')}
        values={['standard', 'colour-blind'] as const}
        value={useStored(palette) ?? 'standard'}
        labelOf={(value) =>
          t(value === 'standard' ? 'settings.palette.standard' : 'appearance.colourBlind')
        }
        onChange={palette.set}
      >
        <PaletteSample />
      </Setting>
      <LanguageSetting />
      <Setting
        legend={t('settings.sound.title')}
        hint={t('settings.sound.hint')}
        values={[false, true]}
        value={useStored(sound) ?? false}
        labelOf={onOrOff}
        onChange={switchSound}
      />
      <Setting
        legend={t('settings.motion.title')}
        hint={t('settings.motion.hint')}
        values={[null, 'reduced', 'full'] as const}
        value={useStored(motion) ?? null}
        labelOf={(value) => (value ? onOrOff(value === 'full') : t('settings.device'))}
        onChange={(value) => motion.set(value ?? undefined)}
      />
      <Setting
        legend={t('settings.typewriter.title')}
        hint={t(still ? 'settings.typewriter.still' : 'settings.typewriter.hint')}
        values={[false, true]}
        value={useStored(typewriter) ?? true}
        labelOf={onOrOff}
        onChange={typewriter.set}
      />
    </div>
  );
}
