import { dailyKinds } from '@reverse-hangman/shared/games/daily';
import { hasTrait } from '@reverse-hangman/shared/games/traits';
import { languages, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { hasReason } from '@reverse-hangman/shared/problems';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { choose } from '../../play/dictionaries/choice';
import { languageName } from '../../play/dictionaries/names';
import { KindSwitch } from '../../play/kind-options';
import { Select } from '../../ui/form';
import { Alert } from '../../ui/notices';
import type { Daily } from './challenge';
import styles from './daily.module.css';

function LanguageSwitch({ value }: { value: Language }): ReactNode {
  const { t, i18n } = useTranslation();
  const [address, setAddress] = useSearchParams();
  const nameOf = (language: Language): string => languageName(language, i18n.language);

  function switchTo(language: Language): void {
    choose({ id: language, language });
    setAddress({ ...Object.fromEntries(address), dictionary: language }, { replace: true });
  }

  return (
    <Select
      label={t('daily.language')}
      values={languages.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), i18n.language))}
      value={value}
      labelOf={nameOf}
      onChange={switchTo}
    />
  );
}

interface SwitchesProps {
  daily: Daily;
  /** Why the challenge could not be fetched, if so. */
  error: Error | null;
  children: ReactNode;
}

/** Heads a page with the choice of the game and the language. */
export function Switches({ daily, error, children }: SwitchesProps): ReactNode {
  const { t } = useTranslation();
  const hasNone = hasReason(error, 'no-daily');
  return (
    <>
      <div className={styles.tabs}>
        <KindSwitch kinds={dailyKinds} />
        {hasTrait(daily.kind, 'words') && <LanguageSwitch value={daily.language} />}
      </div>
      {hasNone ? <Alert text={t('daily.noWord')} /> : children}
    </>
  );
}
