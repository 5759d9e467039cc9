import type { DailyKind } from '@reverse-hangman/shared/games/daily';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useChoice } from '../../play/dictionaries/choice';
import { Way } from '../../ui/way';
import { dailyPath, useChallenge, wordingOf } from './challenge';

/** A list's row that leads to today's word or board. It works before the server has said how that stands. */
export function DailyEntry({ kind }: { kind: DailyKind }): ReactNode {
  const { t } = useTranslation();
  const { language } = useChoice();
  const status = useChallenge({ kind, language }).data?.status;
  const wording = wordingOf(kind);
  return (
    <Way line={status ? t(`daily.entry.${status}`, wording) : ''}>
      <Link to={dailyPath(kind)}>{t('daily.title', wording)}</Link>
    </Way>
  );
}
