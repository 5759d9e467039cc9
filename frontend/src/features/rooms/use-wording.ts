import type { Wording } from '@reverse-hangman/shared/room-notes';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/isolate';

export function useWording(): Wording {
  const { t } = useTranslation();
  return { t: (key, values) => t(key, { ...values }), quote: isolate };
}
