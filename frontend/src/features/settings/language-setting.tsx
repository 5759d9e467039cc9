import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { chosenLanguage } from '../../platform/i18n/chosen-language';
import { languages } from '../../platform/i18n/languages';
import { switchLanguage } from '../../platform/i18n/switch-language';
import { Problem } from '../../ui/notices';
import { Setting } from './setting';

/** In the language itself, so that its speakers find it from any other. */
const ownName = (language: string): ReactNode => (
  <span lang={language}>
    {new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language}
  </span>
);

export function LanguageSetting(): ReactNode {
  const { t, i18n } = useTranslation();
  const { mutate, variables, isPending, isError } = useMutation({
    async mutationFn(language: string) {
      if (await switchLanguage(i18n, language)) chosenLanguage.set(language);
    },
  });

  return (
    <Setting
      legend={t('settings.language.title')}
      hint={t('settings.language.hint')}
      values={languages}
      value={isPending ? variables : i18n.language}
      labelOf={ownName}
      onChange={(language) => mutate(language)}
    >
      {isError && <Problem code="service-unavailable" />}
    </Setting>
  );
}
