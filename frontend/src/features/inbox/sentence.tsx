import type { Notice } from '@reverse-hangman/shared/contracts/notice';
import { sentenceOf, type Translate } from '@reverse-hangman/shared/notice-wording';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function Sentence({ notice }: { notice: Notice }): ReactNode {
  const { t } = useTranslation();
  return sentenceOf(notice, t as Translate);
}
