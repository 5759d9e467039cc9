import { codeOf } from '@reverse-hangman/shared/client/retry';
import { distinctLetterRange } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useProblemText } from '../../../platform/i18n/format';
import { SecretForm } from '../../../play/board/secret-form';
import { languageName } from '../../../play/dictionaries/names';
import { Field } from '../../../ui/form';
import type { Party } from './party';
import { usePartyAction } from './use-party';

/** The typing is hidden, since the guessers sit in the next chairs. */
export function GiveWord({ party }: { party: Party }): ReactNode {
  const { t, i18n } = useTranslation();
  const problemText = useProblemText();
  const [word, setWord] = useState('');
  const [clue, setClue] = useState('');
  const [isMissing, setMissing] = useState(false);
  const { mutate, isPending, error, reset } = usePartyAction();
  const alphabet = alphabetOf(party.language ?? 'en');
  const language = languageName(alphabet.language, i18n.language);
  const isHangman = party.kind === 'hangman';

  function verdict(): string {
    if (isMissing) return t('hangman.choosing.empty');
    const code = error && codeOf(error);
    if (code === 'not-a-letter') return t('choosing.notALetter', { language });
    if (code === 'too-many-letters' && isHangman)
      return t('hangman.choosing.tooLong', { max: limits.wordLength });
    if (code) return problemText(code);
    return isHangman
      ? t('hangman.choosing.hint', { language })
      : t('choosing.hint', { ...distinctLetterRange, name: language });
  }

  function submit(): void {
    setMissing(!word.trim());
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
      verdict={verdict()}
      refused={isMissing || error !== null}
      onChange={(typed) => {
        reset();
        setMissing(false);
        setWord(typed);
      }}
      onSubmit={submit}
    >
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
