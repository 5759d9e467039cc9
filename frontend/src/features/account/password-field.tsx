import { minPasswordLength } from '@reverse-hangman/shared/account-name';
import { limits } from '@reverse-hangman/shared/limits';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../../ui/form';
import { Icon } from '../../ui/icon';
import styles from './password-field.module.css';

type FieldProps = ComponentProps<typeof Field>;

export const isLongEnough = (password: string): boolean => password.length >= minPasswordLength;

/** It can be read back, since a typo in a new password would lock its owner out. */
export function PasswordField(props: FieldProps): ReactNode {
  const { t } = useTranslation();
  const [shown, setShown] = useState(false);
  return (
    <Field
      type={shown ? 'text' : 'password'}
      autoCapitalize="none"
      autoCorrect="off"
      autoComplete="current-password"
      maxLength={limits.passwordLength}
      {...props}
    >
      <button
        type="button"
        aria-label={t('account.peek')}
        aria-pressed={shown}
        className={styles.peek}
        onClick={() => setShown(!shown)}
      >
        <Icon name="eye" />
      </button>
    </Field>
  );
}

/** `sent` is whether the form has been sent: until then, a short password is only unfinished. */
export function NewPasswordField({
  sent,
  ...props
}: FieldProps & { value: string; sent: boolean }): ReactNode {
  const { t } = useTranslation();
  const length = { min: minPasswordLength };
  return (
    <PasswordField
      autoComplete="new-password"
      hint={t('account.passwordHint', length)}
      fault={sent && !isLongEnough(props.value) && t('account.shortPassword', length)}
      {...props}
    />
  );
}

/** Tells a password manager whose password a form is about. */
export function Owner({ name }: { name: string }): ReactNode {
  return <input hidden readOnly autoComplete="username" value={name} />;
}
