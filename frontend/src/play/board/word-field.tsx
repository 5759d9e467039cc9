import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { limits } from '@reverse-hangman/shared/limits';
import { problemStatuses, type ProblemCode } from '@reverse-hangman/shared/problems';
import { useId, type ReactNode, type Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { useMediaQuery } from '../../platform/hooks';
import { useProblemText } from '../../platform/i18n/format';
import { Field } from '../../ui/form';
import type { Offered } from '../challenges/offer';
import { languageName } from '../dictionaries/names';
import { appraise } from './appraisal';
import { ReportMissing } from './missing-word';
import { Terms } from './terms';
import { useAppraisal } from './use-appraisal';
import styles from './word-field.module.css';

interface Typed {
  kind: Offered['kind'];
  word: string;
  alphabet: Alphabet;
}

/** Whether only the server could still refuse it. */
export const isSendable = ({ kind, word, alphabet }: Typed): boolean =>
  kind === 'hangman' ? Boolean(fold(word, alphabet)) : !appraise(word, alphabet).flaw;

/** Whether a refusal belongs under the word, rather than under the form. */
export const isWordsFault = (problem: ProblemCode | null): boolean =>
  problem !== null && (problemStatuses[problem] === 422 || problem === 'dictionary-unavailable');

interface WordFieldProps extends Typed {
  ref: Ref<HTMLInputElement>;
  dictionary: string;
  /** Whether this very word has been handed in, and what the server said to it. */
  submitted: boolean;
  refusal: ProblemCode | null;
  /** Whether a word that the list lacks will be refused, with no look elsewhere. */
  listOnly?: boolean;
  /** The label of a word that may be left out. It then takes neither the focus nor room unused. */
  optional?: string;
  onChange: (word: string) => void;
}

/** The word to send, with what it would give the guesser or why it will not do. */
export function WordField({ ref, optional, onChange, ...typing }: WordFieldProps): ReactNode {
  const { kind, word, alphabet, submitted, refusal } = typing;
  const { t, i18n } = useTranslation();
  const problemText = useProblemText();
  const verdictId = useId();
  // On a phone, the focus would bring up a keyboard that covers the page unread.
  const hasMouse = useMediaQuery('(pointer: fine)');
  const appraisal = useAppraisal({ ...typing, word: kind === 'hangman' ? '' : word });
  const language = languageName(alphabet.language, i18n.language);

  function judge(): [verdict: string, refused: boolean] {
    if (submitted && !word.trim() && !optional) return [t('send.empty'), true];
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
        label={optional ?? t('choosing.label')}
        value={word}
        lang={alphabet.language}
        dir={word ? alphabet.direction : undefined}
        aria-describedby={verdictId}
        aria-invalid={refused}
        maxLength={limits.wordLength}
        autoFocus={hasMouse && !optional}
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        enterKeyHint="go"
        onChange={onChange}
      />
      <p id={verdictId} role="status" data-refused={refused}>
        {verdict} {kind !== 'hangman' && <ReportMissing missing={appraisal.missing} />}
      </p>
      {kind !== 'hangman' && (word || !optional) && <Terms word={word} alphabet={alphabet} />}
    </div>
  );
}
