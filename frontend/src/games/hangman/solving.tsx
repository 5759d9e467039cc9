// Guessing the whole word.
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { limits } from '@reverse-hangman/shared/limits';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useKeyDown } from '../../platform/hooks';
import { languageName } from '../../play/dictionaries/names';
import { Keyboard } from '../../play/letters/keyboard';
import { Button } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { Spoken } from '../../ui/notices';
import type { HangmanView } from './game';
import styles from './solving.module.css';

/** Lies over the drawing, since a phone has no row to spare. */
export function SolveSwitch({ on, toggle }: { on: boolean; toggle: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.corner}>
      <Button onClick={toggle}>{t(on ? 'hangman.solve.close' : 'hangman.solve.open')}</Button>
    </div>
  );
}

interface SolveFormProps {
  view: HangmanView;
  alphabet: Alphabet;
  onSolve: (word: string) => void;
  onCancel: () => void;
}

/** It takes the keyboard's place with one of its own, so that no key guesses a letter meanwhile. */
export function SolveForm({ view, alphabet, onSolve, onCancel }: SolveFormProps): ReactNode {
  const { t, i18n } = useTranslation();
  const faultId = useId();
  const [word, setWord] = useState('');
  const [submitted, setSubmitted] = useState<string>();
  // A phone's own keyboard would cover the blanks, so it comes up only once the field is tapped.
  const [isTapped, setIsTapped] = useState(false);
  const lettersOf = (text: string): string => fold(text, alphabet)?.letters.join('') ?? '';
  const letters = lettersOf(word);
  const blanks = view.pattern.filter((cell) => cell === null || alphabet.letters.includes(cell));
  const rubOut = (): void => setWord((typed) => Array.from(typed).slice(0, -1).join(''));

  useKeyDown(({ key }) => {
    if (key === 'Escape') onCancel();
    if (key === 'Backspace') rubOut();
  });

  function fault(): string | undefined {
    if (!word.trim()) return t('hangman.choosing.empty');
    const language = languageName(alphabet.language, i18n.language);
    if (!letters) return t('hangman.choosing.notALetter', { language });
    const isRepeated = view.wordGuesses?.some((tried) => lettersOf(tried.word ?? '') === letters);
    return isRepeated ? t('hangman.solve.repeated') : undefined;
  }

  return (
    <>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          setSubmitted(word);
          if (!fault()) onSolve(word);
        }}
      >
        <div className={styles.field}>
          <input
            aria-label={t('hangman.solve.label')}
            placeholder={t('hangman.solve.label')}
            aria-describedby={faultId}
            aria-invalid={word === submitted && fault() !== undefined}
            value={word}
            lang={alphabet.language}
            dir={word ? alphabet.direction : undefined}
            maxLength={limits.wordLength}
            autoFocus
            inputMode={isTapped ? 'text' : 'none'}
            onPointerDown={() => setIsTapped(true)}
            autoComplete="off"
            autoCapitalize="none"
            autoCorrect="off"
            spellCheck={false}
            enterKeyHint="go"
            onChange={(event) => setWord(event.target.value)}
            onKeyDown={({ key }) => key === 'Escape' && onCancel()}
          />
          <small aria-hidden>{`${letters.length}/${blanks.length}`}</small>
          <button type="button" aria-label={t('hangman.solve.rubOut')} onClick={rubOut}>
            <Icon name="backspace" />
          </button>
        </div>
        <Button look="filled" type="submit">
          {t('hangman.solve.submit')}
        </Button>
        <p id={faultId} role="status" className={styles.fault}>
          {word === submitted && fault()}
        </p>
      </form>
      <Keyboard
        alphabet={alphabet}
        marks={new Map()}
        onLetter={(letter) => setWord((typed) => (typed + letter).slice(0, limits.wordLength))}
      />
    </>
  );
}

/** The latest first. Those that the reader may not see are only counted. */
export function WrongWords({ view }: { view: HangmanView }): ReactNode {
  const { t } = useTranslation();
  const wrong = view.wordGuesses?.filter(({ hit }) => !hit).toReversed() ?? [];
  if (wrong.length === 0) return null;
  const counted = t('hangman.solve.count', { count: wrong.length });
  if (wrong.some(({ word }) => word === null)) return <p className={styles.wrong}>{counted}</p>;
  return (
    <p className={styles.wrong}>
      <Spoken>{counted}:</Spoken>
      {wrong.map(({ word }) => (
        <s key={word} lang={view.language} dir="auto">
          {word}
        </s>
      ))}
    </p>
  );
}
