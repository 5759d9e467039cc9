import { drawings } from '@reverse-hangman/shared/games/drawing';
import { useMutation } from '@tanstack/react-query';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { languages, switchLanguage } from '../../platform/i18n/create-i18n';
import { chosenLanguage } from '../../platform/i18n/language';
import {
  drawing,
  motion,
  palette,
  sound,
  theme,
  typewriter,
  useStill,
} from '../../platform/preferences';
import { playSound } from '../../platform/sound';
import { useStored } from '../../platform/storage/use-stored';
import { languageName } from '../../play/dictionaries/names';
import { PushSwitch } from '../../play/push-switch';
import { Doodle } from '../../ui/icon';
import { Problem } from '../../ui/notices';
import { Options } from '../../ui/options';
import { OpeningSetting } from './opening-setting';
import styles from './settings.module.css';

type Value = string | boolean | null;

type SettingProps<Choice extends Value> = ComponentProps<typeof Options<Choice>> & {
  hint: string;
  /** Shows what the choice does, or why it could not be made. */
  children?: ReactNode;
};

function Setting<Choice extends Value>(props: SettingProps<Choice>): ReactNode {
  const { hint, children, ...options } = props;
  const hintId = useId();
  return (
    <div className={styles.setting}>
      <Options {...options} describedBy={hintId} />
      <p id={hintId} className={styles.hint}>
        {hint}
      </p>
      {children}
    </div>
  );
}

/** In the language itself, so that its speakers find it from any other. */
const ownName = (language: string): ReactNode => (
  <span lang={language} className={styles.language}>
    {languageName(language, language)}
  </span>
);

function LanguageSetting(): ReactNode {
  const { t, i18n } = useTranslation();
  const { mutate, variables, isPending, isError } = useMutation({
    async mutationFn(language: string) {
      if (await switchLanguage(i18n, language)) chosenLanguage.set(language);
    },
  });

  return (
    <Setting
      legend={t('settings.language.title')}
      hint={`${t('settings.language.hint')} ${t('settings.language.modelWritten')}`}
      values={languages}
      value={isPending ? variables : i18n.language}
      labelOf={ownName}
      onChange={(language) => mutate(language)}
    >
      {isError && <Problem code="service-unavailable" />}
    </Setting>
  );
}

/** The two teams' markers, then the marks of a safe letter and of a hit. */
function PaletteSample(): ReactNode {
  return (
    <Doodle viewBox="0 0 150 26" className={styles.sample}>
      <path stroke="var(--seat-0)" strokeWidth={5} d="M4 19 12 7l2 12 9-12 2 12 7-10" />
      <path stroke="var(--seat-1)" strokeWidth={5} d="M44 19 52 7l2 12 9-12 2 12 7-10" />
      <path d="M93 7h10L93 19h11M133 7c-8 0-8 12 0 12s8-12 0-12" strokeWidth={1.8} />
      <path stroke="var(--safe)" d="M87 17q11-3 22-9" />
      <path stroke="var(--hit)" d="M136 2c-20-3-20 22-3 22s17-20-2-21" />
    </Doodle>
  );
}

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
      <Setting
        legend={t('options.drawing')}
        hint={t('settings.drawing.hint')}
        values={[null, ...drawings]}
        value={useStored(drawing) ?? null}
        labelOf={(value) => t(value ? `drawings.${value}` : 'settings.drawing.game')}
        onChange={(value) => drawing.set(value ?? undefined)}
      />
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
      <OpeningSetting />
      <PushSwitch />
    </div>
  );
}
