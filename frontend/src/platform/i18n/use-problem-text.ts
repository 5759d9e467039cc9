import { distinctLetterRange } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { useTranslation } from 'react-i18next';

/** The server's `detail` is always English, so a problem is put into words by its code. */
export function useProblemText(): (code: ProblemCode) => string {
  const { t } = useTranslation();
  return (code) =>
    code === 'service-unavailable' && !navigator.onLine
      ? t('site.offline')
      : t(`problems.${code}`, { ...distinctLetterRange });
}
