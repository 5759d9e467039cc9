import type { DailyKind } from '@reverse-hangman/shared/games/daily';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useChoice } from '../../play/dictionaries/choice';
import { Icon } from '../../ui/icon';
import { dailyPath, useChallenge, wordingOf } from './challenge';
import styles from './daily-entry.module.css';

/** The way to today's challenge. It works before the server has said how that stands. */
export function DailyEntry({ kind }: { kind: DailyKind }): ReactNode {
  const { t } = useTranslation();
  const { language } = useChoice();
  const status = useChallenge({ kind, language }).data?.status;
  const wording = wordingOf(kind);
  return (
    <Link to={dailyPath(kind)} className={styles.entry}>
      <strong>{t('daily.title', wording)}</strong>{' '}
      <small>{status && t(`daily.entry.${status}`, wording)}</small>
      <Icon name={status === 'over' ? 'tick' : 'arrow'} />
    </Link>
  );
}
