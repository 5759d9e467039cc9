import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { SecretField } from './secret-field';
import styles from './secret-form.module.css';

interface SecretFormProps {
  word: string;
  alphabet: Alphabet;
  masked: boolean;
  busy: boolean;
  /** What is wanted, or what is wrong with the word. */
  verdict: string;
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
