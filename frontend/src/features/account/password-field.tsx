import { minPasswordLength } from '@reverse-hangman/shared/account-name';
import { limits } from '@reverse-hangman/shared/limits';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../../ui/form';

type FieldProps = ComponentProps<typeof Field>;

export const isLongEnough = (password: string): boolean => password.length >= minPasswordLength;

export function PasswordField(props: FieldProps): ReactNode {
  return (
    <Field
      type="password"
      autoComplete="current-password"
      maxLength={limits.passwordLength}
      {...props}
    />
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
