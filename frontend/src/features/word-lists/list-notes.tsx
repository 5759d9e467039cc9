import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { defaultMinLength } from '@reverse-hangman/shared/games/ghost/terms';
import { distinctLetterRange } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { wordGames } from '@reverse-hangman/shared/games/word-games';
import { limits } from '@reverse-hangman/shared/limits';
import { reasonAmong } from '@reverse-hangman/shared/problems';
import { listFaults } from '@reverse-hangman/shared/word-lists';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Alert, Problem } from '../../ui/notices';
import styles from './word-lists.module.css';

export const listLimits = {
  megabytes: limits.uploadBytes / 2 ** 20,
  allMegabytes: limits.uploadBytesPerPlayer / 2 ** 20,
  words: limits.listWords,
  lists: limits.uploadsPerPlayer,
  days: limits.uploadIdleDays,
};

/** Why a list was not read, not saved or not edited. */
export function ListProblem({ error, editing }: { error: Error; editing?: boolean }): ReactNode {
  const { t } = useTranslation();
  const code = codeOf(error);
  const reason = reasonAmong(error, listFaults);
  if (editing && reason === 'no-words') return <Alert text={t('lists.entry.last')} />;
  if (reason) return <Alert text={t(`lists.faults.${reason}`, listLimits)} />;
  if (code === 'too-large' || code === 'rate-limited')
    return <Alert text={t(`lists.faults.${code}`, listLimits)} />;
  return <Problem code={code}>{t('lists.kept')}</Problem>;
}

/** How many of a list's words each game can use, where that is not all of them. */
export function Suits({ suits, wordCount }: Pick<Dictionary, 'suits' | 'wordCount'>): ReactNode {
  const { t } = useTranslation();
  const choosy = wordGames.filter((kind) => suits[kind] < wordCount);
  return choosy.map((kind) => (
    <p key={kind} className={styles.suits} data-none={suits[kind] === 0}>
      <strong>{t('lists.suits', { count: suits[kind], kind: t(`kinds.${kind}`) })}</strong>{' '}
      {t(`lists.needs.${kind}`, { ...distinctLetterRange, minLength: defaultMinLength })}
    </p>
  ));
}
