import { codeOf } from '@reverse-hangman/shared/client/retry';
import { hasReason } from '@reverse-hangman/shared/problems';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTimeout } from '../../platform/hooks';
import { isolate } from '../../platform/i18n/format';
import { nameOf } from '../../play/players/names';
import { Alert, Failure } from '../../ui/notices';
import styles from './friends.module.css';
import type { Action, Actions } from './use-actions';

const shownMs = 6000;

type Refusal = 'gone' | 'tooMany' | 'friendsFull' | 'blocksFull' | 'cannotAsk';

function refusalOf(error: Error, action: Action): Refusal | undefined {
  const code = codeOf(error);
  if (code === 'not-found') return 'gone';
  if (code === 'rate-limited') return 'tooMany';
  if (code !== 'forbidden') return undefined;
  if (action === 'block') return 'blocksFull';
  return hasReason(error, 'friends-full') ? 'friendsFull' : 'cannotAsk';
}

/** Says what came of the last action, and takes the focus if that has removed its button. */
export function Outcome({ actions }: { actions: Actions }): ReactNode {
  const { t } = useTranslation();
  const { data, error, variables, reset } = actions;
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if ((data ?? error) && document.activeElement === document.body)
      place.current?.focus({ preventScroll: true });
  }, [data, error]);
  useTimeout(reset, data ? shownMs : error && 2 * shownMs, variables);

  const name = variables && isolate(nameOf(t, variables.player));
  const refusal = error && refusalOf(error, variables.action);
  return (
    <div ref={place} tabIndex={-1} className={styles.outcome}>
      <div role="status">{data && <p>{t(`friends.done.${data}`, { name })}</p>}</div>
      {refusal ? (
        <Alert text={t(`friends.refused.${refusal}`, { name })} />
      ) : (
        <Failure error={error} />
      )}
    </div>
  );
}
