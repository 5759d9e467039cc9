import { codeOf } from '@reverse-hangman/shared/client/retry';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useProblemText } from '../../../platform/i18n/format';
import { SecretForm } from '../../../play/board/secret-form';
import { Terms } from '../../../play/board/terms';
import { useAppraisal } from '../../../play/board/use-appraisal';
import { dictionaryIn, languageName } from '../../../play/dictionaries/names';
import { Field } from '../../../ui/form';
import type { Party } from './party';
import { usePartyAction } from './use-party';

/** The typing is hidden, since the guessers sit in the next chairs. */
export function GiveWord({ party }: { party: Party }): ReactNode {
  const { t, i18n } = useTranslation();
  const problemText = useProblemText();
  const [word, setWord] = useState('');
  const [clue, setClue] = useState('');
  const [submitted, setSubmitted] = useState(false);
  const { mutate, isPending, error, reset } = usePartyAction();
  const alphabet = alphabetOf(party.language ?? 'en');
  const language = languageName(alphabet.language, i18n.language);
  const isHangman = party.kind === 'hangman';
  const refusal = error && codeOf(error);
  const appraisal = useAppraisal({
    word: isHangman ? '' : word,
    alphabet,
    dictionary: dictionaryIn(party.settings) ?? alphabet.language,
    submitted,
    refusal,
  });

  /** Hangman takes any word or phrase, so only a refusal has something to say. */
  function faultInHangman(code: ProblemCode | null): string | undefined {
    if (submitted && !word.trim()) return t('hangman.choosing.empty');
    if (code === 'not-a-letter') return t('hangman.choosing.notALetter', { language });
    if (code === 'too-many-letters')
      return t('hangman.choosing.tooLong', { max: limits.wordLength });
    return code ? problemText(code) : undefined;
  }
  const fault = faultInHangman(refusal);
  const { verdict, refused } = isHangman
    ? { verdict: fault ?? t('hangman.choosing.hint', { language }), refused: Boolean(fault) }
    : appraisal;

  function submit(): void {
    setSubmitted(true);
    if (!word.trim() || isPending) return;
    const body = { word, clue: clue.trim() || null };
    mutate((api) => api('POST /challenges/:code/words', { code: party.code, body }));
  }

  return (
    <SecretForm
      masked
      word={word}
      alphabet={alphabet}
      busy={isPending}
      verdict={verdict}
      refused={refused}
      onChange={(typed) => {
        reset();
        setSubmitted(false);
        setWord(typed);
      }}
      onSubmit={submit}
    >
      {!isHangman && <Terms word={word} alphabet={alphabet} />}
      <Field
        label={t('party.give.clue')}
        hint={t('party.give.clueHint')}
        value={clue}
        maxLength={limits.clueLength}
        autoComplete="off"
        dir="auto"
        onChange={setClue}
      />
    </SecretForm>
  );
}
