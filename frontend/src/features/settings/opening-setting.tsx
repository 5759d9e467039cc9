import { rarestFirst } from '@reverse-hangman/shared/games/reverse-hangman/opening';
import { parseOpening } from '@reverse-hangman/shared/games/reverse-hangman/typed-opening';
import { languages, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { openings } from '../../platform/preferences';
import { useStored } from '../../platform/storage/use-stored';
import { useChoice } from '../../play/dictionaries/choice';
import { languageName } from '../../play/dictionaries/names';
import { Field, Select } from '../../ui/form';
import styles from './settings.module.css';

function keep(language: Language, letters: string): void {
  const { [language]: before = '', ...others } = openings.get() ?? {};
  if (letters !== before) openings.set(letters ? { ...others, [language]: letters } : others);
}

/** Like the other settings it holds at once. What is typed stays as it is until the field is left. */
function Letters({ language }: { language: Language }): ReactNode {
  const { t } = useTranslation();
  const kept = useStored(openings)?.[language] ?? '';
  const [typed, setTyped] = useState<string>();
  const isForeign = typed !== undefined && parseOpening(typed, language) === null;

  return (
    <Field
      label={t('opening.letters')}
      fault={isForeign && t('opening.foreign')}
      value={typed ?? kept}
      placeholder={rarestFirst(language)}
      maxLength={limits.wordLength}
      lang={language}
      dir="auto"
      autoComplete="off"
      autoCapitalize="none"
      autoCorrect="off"
      onChange={(text) => {
        setTyped(text);
        keep(language, parseOpening(text, language) ?? kept);
      }}
      onBlur={() => !isForeign && setTyped(undefined)}
    />
  );
}

export function OpeningSetting(): ReactNode {
  const { t, i18n } = useTranslation();
  const usual = useChoice().language;
  const [language = usual, setLanguage] = useState<Language>();
  const hintId = useId();
  const nameOf = (code: Language): string => languageName(code, i18n.language);

  return (
    <div className={styles.setting}>
      <fieldset className={styles.opening} aria-describedby={hintId}>
        <legend>{t('opening.title')}</legend>
        <Select
          label={t('opening.language')}
          values={languages.toSorted((one, other) => nameOf(one).localeCompare(nameOf(other)))}
          value={language}
          labelOf={nameOf}
          onChange={setLanguage}
        />
        <Letters key={language} language={language} />
      </fieldset>
      <p id={hintId} className={styles.hint}>
        {t('opening.hint')}
      </p>
    </div>
  );
}
