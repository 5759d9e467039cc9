import type { IssuedToken } from '@reverse-hangman/shared/contracts/personal-token';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { Button } from '../../ui/button';
import { CopyButton } from '../../ui/copy';
import styles from './tokens.module.css';

function Copyable(props: { label: string; text: string; action: string }): ReactNode {
  const { label, text, action } = props;
  return (
    <div>
      <label className={styles.copyable}>
        {label}
        <input readOnly dir="ltr" value={text} onFocus={({ target }) => target.select()} />
      </label>
      <CopyButton text={text} label={action} />
    </div>
  );
}

interface ShownTokenProps {
  token: IssuedToken;
  playerId: string;
  onDone: () => void;
}

/** The one time that a token can be seen. */
export function ShownToken({ token: made, playerId, onDone }: ShownTokenProps): ReactNode {
  const { t } = useTranslation();
  const { baseUrl } = useConnection();
  const warning = useRef<HTMLParagraphElement>(null);
  // The form that had the focus has gone.
  useEffect(() => warning.current?.focus(), []);
  const command = `curl "${baseUrl}/stats/record?player=${playerId}" -H "Authorization: Bearer ${made.token}"`;

  return (
    <>
      <p ref={warning} tabIndex={-1} className={styles.once}>
        {t('tokens.once', { name: isolate(made.name) })}
      </p>
      <Copyable label={t('tokens.token')} text={made.token} action={t('tokens.copyToken')} />
      <Copyable label={t('tokens.command')} text={command} action={t('tokens.copyCommand')} />
      {/* The second half of a double click on the form's button may land here. */}
      <Button onClick={({ detail }) => detail < 2 && onDone()}>{t('tokens.done')}</Button>
    </>
  );
}
