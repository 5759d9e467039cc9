import {
  isAccountName,
  minAccountNameLength,
  minPasswordLength,
} from '@reverse-hangman/shared/account-name';
import { codeOf } from '@reverse-hangman/shared/client/retry';
import { limits } from '@reverse-hangman/shared/limits';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useSearchParams } from 'react-router';
import { isAccount } from '../../platform/api/connection';
import { usePlayer } from '../../platform/api/use-connection';
import { useSite } from '../../platform/api/use-site';
import { isNameRefused } from '../../play/players/names';
import { nextIn, signInPath, signUpPath } from '../../play/players/paths';
import { Field } from '../../ui/form';
import { Icon } from '../../ui/icon';
import { Alert, Problem } from '../../ui/notices';
import { Narrow, Page } from '../../ui/page';
import styles from './form-parts.module.css';
import { ProviderButton } from './provider';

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

interface AccountProblemProps {
  error: Error | null;
  /** A problem that the form shows at one of its fields. */
  except?: ProblemCode;
}

export function AccountProblem({ error, except }: AccountProblemProps): ReactNode {
  const { t } = useTranslation();
  const code = codeOf(error);
  if (!error || code === except) return null;
  return code === 'rate-limited' ? (
    <Alert text={t('account.throttled')} />
  ) : (
    <Problem code={code} />
  );
}

interface AccountFormPageProps {
  way: 'signIn' | 'signUp';
  /** False where there is no form to introduce. */
  intro?: boolean;
  children: ReactNode;
}

/** The page around either form. Once there is an account, it leads on to where the visitor was. */
export function AccountFormPage({ way, intro = true, children }: AccountFormPageProps): ReactNode {
  const { t } = useTranslation();
  const [query] = useSearchParams();
  const next = nextIn(query);
  const invitation = query.get('invitation') ?? undefined;
  const { signUp = 'open', guests = 'on', publicData = true } = useSite() ?? {};
  const isClosed = way === 'signIn' && (guests !== 'on' || !publicData);
  const text = t(isClosed ? 'access.signInIntro' : `account.${way}Intro`);
  if (isAccount(usePlayer())) return <Navigate to={next} replace />;

  return (
    <Page title={t(`account.${way}`)} intro={intro ? text : undefined}>
      <Narrow>
        <ProviderButton errand={{ purpose: 'signIn', next, invitation }} />
        {children}
        {way === 'signIn' && signUp !== 'open' ? (
          <small>{t(`access.signUp.${signUp}`)}</small>
        ) : (
          <Link replace to={way === 'signIn' ? signUpPath(next) : signInPath(next)}>
            {t(`account.${way}Other`)}
          </Link>
        )}
      </Narrow>
    </Page>
  );
}

function NameField(props: Omit<FieldProps, 'label'>): ReactNode {
  const { t } = useTranslation();
  return (
    <Field
      label={t('account.name')}
      name="username"
      maxLength={limits.nameLength}
      autoComplete="username"
      dir="auto"
      {...props}
    />
  );
}

interface NameFieldProps {
  value: string;
  /** Whether the form has been sent: until then, a name is only unfinished. */
  sent: boolean;
  onChange: (name: string) => void;
}

/** For the name of an account that exists. */
export function KnownNameField({ sent, ...props }: NameFieldProps): ReactNode {
  const { t } = useTranslation();
  const fault = sent && !props.value.trim() && t('name.missing');
  return <NameField fault={fault} autoCapitalize="none" {...props} />;
}

/** What was typed, as the server will keep it. */
export const tidyName = (typed: string): string => typed.trim().normalize('NFKC');

/** For the name of a new account. It shows what our own check or the server's has against it. */
export function NewNameField({
  sent,
  error,
  ...props
}: NameFieldProps & { error: Error | null }): ReactNode {
  const { t } = useTranslation();

  function fault(): string | false {
    if (sent && !isAccountName(tidyName(props.value)))
      return t('account.badName', { min: minAccountNameLength, max: limits.nameLength });
    if (codeOf(error) === 'name-taken') return t('problems.name-taken');
    return isNameRefused(error) && t('name.refused');
  }

  return <NameField hint={t('account.nameHint')} fault={fault()} {...props} />;
}
