import type { Hint } from '@reverse-hangman/shared/contracts/analysis';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useProblemText } from '../../../i18n/use-problem-text';
import { letterName } from '../../../letters/writing';
import { Button } from '../../../ui/button';
import { chanceText } from './figures';
import styles from './hint-note.module.css';
import type { Hinting } from './use-hint';

function hintText(
  t: TFunction,
  { move, reason, risk, expectedPoints }: Hint,
  language: Language,
): string {
  if (move.type !== 'guess') return t(`hint.${move.type}`, { points: expectedPoints });
  return t(`hint.${reason === 'odds' ? 'safest' : reason}`, {
    letter: letterName(move.letter, language),
    risk: chanceText(t, risk ?? 0),
  });
}

/** Lies over the drawing, so that it takes no room and no key shifts under a finger. */
export function HintNote({
  hint,
  problem,
  thinking,
  ask,
  language,
}: Hinting & { language: Language }): ReactNode {
  const { t } = useTranslation();
  const problemText = useProblemText();
  const answer = hint ? hintText(t, hint, language) : problem && problemText(problem);

  return (
    <div className={styles.hint}>
      <p aria-live="polite">{thinking ? t('hint.thinking') : answer}</p>
      <Button onClick={ask}>{t('hint.button')}</Button>
    </div>
  );
}
