import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { limits } from '@reverse-hangman/shared/limits';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { useId, type ReactNode, type Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { useMediaQuery } from '../../platform/hooks';
import { useProblemText } from '../../platform/i18n/format';
import { appraise } from '../../play/board/appraisal';
import { Terms } from '../../play/board/terms';
import { useAppraisal } from '../../play/board/use-appraisal';
import type { Offered } from '../../play/challenges/offer';
import { languageName } from '../../play/dictionaries/names';
import { Field } from '../../ui/form';
import styles from './send.module.css';

interface Typed {
  kind: Offered['kind'];
  word: string;
  alphabet: Alphabet;
}

/** Whether only the server could still refuse it. */
export const isSendable = ({ kind, word, alphabet }: Typed): boolean =>
  kind === 'hangman' ? Boolean(fold(word, alphabet)) : !appraise(word, alphabet).flaw;

interface WordFieldProps extends Typed {
  ref: Ref<HTMLInputElement>;
  dictionary: string;
  /** Whether this very word has been handed in, and what the server said to it. */
  submitted: boolean;
  refusal: ProblemCode | null;
  onChange: (word: string) => void;
}

/** The word to send, with what it would give the guesser or why it will not do. */
export function WordField({ ref, onChange, ...typing }: WordFieldProps): ReactNode {
  const { kind, word, alphabet, submitted, refusal } = typing;
  const { t, i18n } = useTranslation();
  const problemText = useProblemText();
  const verdictId = useId();
  // On a phone, the focus would bring up a keyboard that covers the page unread.
  const hasMouse = useMediaQuery('(pointer: fine)');
  const appraisal = useAppraisal({ ...typing, word: kind === 'hangman' ? '' : word });
  const language = languageName(alphabet.language, i18n.language);

  function judge(): [verdict: string, refused: boolean] {
    if (submitted && !word.trim()) return [t('send.empty'), true];
    if (kind !== 'hangman')
      return [appraisal.good ? t('send.good') : appraisal.verdict, appraisal.refused];
    if (word.trim() && !isSendable(typing))
      return [t('hangman.choosing.notALetter', { language }), true];
    if (refusal === 'too-many-letters')
      return [t('hangman.choosing.tooLong', { max: limits.wordLength }), true];
    return refusal
      ? [problemText(refusal), true]
      : [t('hangman.choosing.hint', { language }), false];
  }
  const [verdict, refused] = judge();

  return (
    <div className={styles.word}>
      <Field
        ref={ref}
        label={t('choosing.label')}
        value={word}
        lang={alphabet.language}
        dir={word ? alphabet.direction : undefined}
        aria-describedby={verdictId}
        aria-invalid={refused}
        maxLength={limits.wordLength}
        autoFocus={hasMouse}
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        enterKeyHint="go"
        onChange={onChange}
      />
      <p id={verdictId} role="status" data-refused={refused}>
        {verdict}
      </p>
      {kind !== 'hangman' && <Terms word={word} alphabet={alphabet} />}
    </div>
  );
}
