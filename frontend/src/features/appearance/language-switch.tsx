import { useMutation } from '@tanstack/react-query';
import type { KeyboardEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { chosenLanguage } from '../../i18n/chosen-language';
import { languages } from '../../i18n/languages';
import { switchLanguage } from '../../i18n/switch-language';
import { Problem } from '../../ui/notices';
import styles from './language-switch.module.css';

/** In the language itself, so that its speakers find it from any other. */
const ownName = (language: string): string =>
  new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;

/** The focus stays here after a choice, and a letter meant as a guess must not pick a language. */
function ignoreLetters(event: KeyboardEvent): void {
  if (/^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey)
    event.preventDefault();
}

export function LanguageSwitch(): ReactNode {
  const { t, i18n } = useTranslation();
  const { mutate, reset, variables, isPending, isError } = useMutation({
    networkMode: 'always',
    retry: false,
    async mutationFn(language: string) {
      if (await switchLanguage(i18n, language)) chosenLanguage.set(language);
    },
  });

  return (
    <div className={styles.language}>
      <select
        aria-label={t('appearance.language')}
        value={isPending ? variables : i18n.language}
        onChange={(event) => mutate(event.target.value)}
        onKeyDown={ignoreLetters}
        onBlur={() => isError && reset()}
      >
        {languages.map((language) => (
          <option key={language} value={language} lang={language}>
            {ownName(language)}
          </option>
        ))}
      </select>
      {isError && <Problem code="service-unavailable" />}
    </div>
  );
}
