import { limits } from '@reverse-hangman/shared/limits';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/icon';
import { useMediaQuery } from '../../ui/use-media-query';
import styles from './secret-form.module.css';

type SecretFieldProps = ComponentProps<'input'> & { masked: boolean };

/** Masked by CSS: a password field would have browsers offer to save the word. */
export function SecretField({ masked, ...props }: SecretFieldProps): ReactNode {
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
