import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { limits } from '@reverse-hangman/shared/limits';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useProblemText } from '../../platform/i18n/format';
import { FromList, SecretForm } from '../../play/board/secret-form';
import { isBundled, languageName } from '../../play/dictionaries/names';
import { isSharedDevice } from '../../play/seats';
import type { HangmanTable } from './game';

interface SecretEntryProps {
  table: HangmanTable;
  alphabet: Alphabet;
}

export function SecretEntry({ table, alphabet }: SecretEntryProps): ReactNode {
  const { game, play, pending, refused } = table;
  const { t, i18n } = useTranslation();
  const problemText = useProblemText();
  const [word, setWord] = useState('');
  const [submitted, setSubmitted] = useState<string>();
  const { dictionary } = game.settings;
  const language = languageName(alphabet.language, i18n.language);

  function fault(): string | undefined {
    if (!word.trim()) return word === submitted ? t('hangman.choosing.empty') : undefined;
    if (!fold(word, alphabet)) return t('hangman.choosing.notALetter', { language });
    if (refused?.move.type !== 'word' || refused.move.word !== word) return undefined;
    return refused.code === 'too-many-letters'
      ? t('hangman.choosing.tooLong', { max: limits.wordLength })
      : problemText(refused.code);
  }

  function submit(chosen: string): void {
    setWord(chosen);
    setSubmitted(chosen);
    if (fold(chosen, alphabet)) play({ type: 'word', word: chosen });
  }

  return (
    <>
      <SecretForm
        word={word}
        alphabet={alphabet}
        masked={isSharedDevice(game)}
        busy={pending.length > 0}
        verdict={fault() ?? t('hangman.choosing.hint', { language })}
        refused={fault() !== undefined}
        onChange={setWord}
        onSubmit={submit}
      />
      {!isBundled(dictionary) && (
        <FromList
          dictionary={dictionary}
          language={alphabet.language}
          suiting="hangman"
          onPick={submit}
        />
      )}
    </>
  );
}
