import type { WordGame } from '@reverse-hangman/shared/games/word-games';
import type { Alphabet, Language } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import { lazy, Suspense, useId, useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMediaQuery } from '../../platform/hooks';
import { Button, ButtonRow } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { Loading } from '../../ui/notices';
import styles from './secret-form.module.css';

type SecretFieldProps = ComponentProps<'input'> & { masked: boolean };

/** Masked by CSS: a password field would have browsers offer to save the word. */
function SecretField({ masked, ...props }: SecretFieldProps): ReactNode {
  const { t } = useTranslation();
  const [peeking, setPeeking] = useState(false);
  // On a phone, the focus would bring up a keyboard that covers the screen.
  const hasMouse = useMediaQuery('(pointer: fine)');

  return (
    <div className={styles.field}>
      <input
        aria-label={t('choosing.label')}
        placeholder={t('choosing.label')}
        data-masked={masked && !peeking}
        maxLength={limits.wordLength}
        autoFocus={hasMouse}
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        {...props}
      />
      {masked && (
        <button
          type="button"
          aria-label={t('choosing.show')}
          aria-pressed={peeking}
          onClick={() => setPeeking(!peeking)}
        >
          <Icon name="eye" />
        </button>
      )}
    </div>
  );
}

interface SecretFormProps {
  word: string;
  alphabet: Alphabet;
  masked: boolean;
  busy: boolean;
  /** What is wanted, or what is wrong with the word. */
  verdict: ReactNode;
  refused: boolean;
  onChange: (word: string) => void;
  onSubmit: (word: string) => void;
  children?: ReactNode;
}

export function SecretForm(props: SecretFormProps): ReactNode {
  const { word, alphabet, refused } = props;
  const { t } = useTranslation();
  const verdictId = useId();

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit(word);
      }}
    >
      <div className={styles.entry}>
        <SecretField
          masked={props.masked}
          value={word}
          lang={alphabet.language}
          dir={word ? alphabet.direction : undefined}
          aria-describedby={verdictId}
          aria-invalid={refused}
          onChange={(event) => props.onChange(event.target.value)}
        />
        <Button look="filled" type="submit" busy={props.busy}>
          {t('choosing.submit')}
        </Button>
      </div>
      <p id={verdictId} role="status" className={styles.verdict} data-refused={refused}>
        {props.verdict}
      </p>
      {props.children}
    </form>
  );
}

const WordBrowser = lazy(() => import('../dictionaries/word-browser'));

interface FromListProps {
  dictionary: string;
  language: Language;
  suiting: WordGame;
  onPick: (word: string) => void;
}

/** The words of an own list that suit. Once it closes, nothing of the search or the pick is left. */
export function FromList({ dictionary, language, suiting, onPick }: FromListProps): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <ButtonRow>
      <Button onClick={() => setOpen(true)}>{t('choosing.fromList')}</Button>
      <Dialog wide title={t('choosing.fromList')} open={open} onClose={() => setOpen(false)}>
        <Suspense fallback={<Loading />}>
          {open && (
            <WordBrowser
              id={dictionary}
              language={language}
              suiting={suiting}
              onPick={(word) => {
                setOpen(false);
                onPick(word);
              }}
            />
          )}
        </Suspense>
      </Dialog>
    </ButtonRow>
  );
}
