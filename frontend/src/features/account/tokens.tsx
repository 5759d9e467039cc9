import { codeOf, newKey } from '@reverse-hangman/shared/client/retry';
import type {
  IssuedToken,
  NewPersonalToken,
  PersonalToken,
} from '@reverse-hangman/shared/contracts/personal-token';
import { limits } from '@reverse-hangman/shared/limits';
import { personalScopes, type PersonalScope } from '@reverse-hangman/shared/scopes';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { usePages } from '../../platform/api/queries';
import { useConnection } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/confirm';
import { Field, Form } from '../../ui/form';
import { Alert, Empty, Failure, Loaded } from '../../ui/notices';
import { Options } from '../../ui/options';
import { Columns, Panel } from '../../ui/page';
import { ShownToken } from './shown-token';
import styles from './tokens.module.css';

const queryKey = ['tokens'];

function TokenForm({ onMade }: { onMade: (token: IssuedToken) => void }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const queries = useQueryClient();
  const hintId = useId();
  const [name, setName] = useState('');
  const [scope, setScope] = useState<PersonalScope>('read');
  const [sent, setSent] = useState(false);
  // With it, a second click or a retry after a lost answer gives the same token.
  const [key] = useState(newKey);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (body: NewPersonalToken) => call((api) => api('POST /tokens', { body, key })),
    onSuccess: onMade,
    // The first reading of the list may still be under way, and would not be begun again.
    onSettled: () =>
      void queries.cancelQueries({ queryKey }).then(() => queries.invalidateQueries({ queryKey })),
    gcTime: 0,
  });

  function submit(): void {
    setSent(true);
    if (name.trim()) mutate({ name, scope });
  }

  return (
    <Form busy={isPending} onSubmit={submit}>
      <Field
        label={t('tokens.name')}
        autoComplete="off"
        maxLength={limits.tokenNameLength}
        value={name}
        fault={sent && !name.trim() && t('tokens.noName')}
        onChange={setName}
      />
      <div>
        <Options
          legend={t('tokens.scope')}
          describedBy={hintId}
          values={personalScopes}
          value={scope}
          labelOf={(value) => t(`tokens.scopes.${value}`)}
          onChange={setScope}
        />
        <small id={hintId} className={styles.note}>
          {t(`tokens.hints.${scope}`)}
        </small>
      </div>
      <Button type="submit" busy={isPending}>
        {t('tokens.make')}
      </Button>
      {codeOf(error) === 'forbidden' ? (
        <Alert text={t('tokens.tooMany', { most: limits.personalTokens })} />
      ) : (
        <Failure error={error} />
      )}
    </Form>
  );
}

interface EndingProps {
  token: PersonalToken;
  open: boolean;
  onEnded: () => void;
  onClose: () => void;
}

function Ending({ token: { id, name }, open, onEnded, onClose }: EndingProps): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const queries = useQueryClient();
  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      call((api) => api('DELETE /tokens/:id', { id })).catch((failure: unknown) => {
        if (codeOf(failure) !== 'not-found') throw failure;
      }),
    onSuccess() {
      void queries.invalidateQueries({ queryKey });
      onEnded();
      onClose();
    },
  });

  return (
    <Confirm
      title={t('tokens.ending.title')}
      text={t('tokens.ending.text', { name: isolate(name) })}
      action={t('tokens.ending.confirm')}
      open={open}
      busy={isPending}
      error={error}
      onConfirm={() => mutate()}
      onClose={onClose}
    />
  );
}

function TokenRow({ token, onEnd }: { token: PersonalToken; onEnd: () => void }): ReactNode {
  const { t } = useTranslation();
  const { name, scope, expiresAt } = token;
  return (
    <li>
      <div>
        <bdi>{name}</bdi>
        <small className={styles.note}>
          {t(`tokens.scopes.${scope}`)} · {t('tokens.until', { when: new Date(expiresAt) })}
        </small>
      </div>
      <Button look="quiet" aria-label={t('tokens.endOne', { name: isolate(name) })} onClick={onEnd}>
        {t('tokens.end')}
      </Button>
    </li>
  );
}

/** For one session: a new password ends every token, also the one that is being shown. */
export function Tokens({ playerId }: { playerId: string }): ReactNode {
  const { t } = useTranslation();
  const [made, setMade] = useState<IssuedToken>();
  // The dialog is closed rather than removed, so that the focus goes back.
  const [ending, setEnding] = useState<{ token: PersonalToken; open: boolean }>();
  const list = usePages(queryKey, (api, query) => api('GET /tokens', { query }), {
    limit: limits.personalTokens,
  });

  return (
    <Columns>
      <Panel title={t('tokens.new')}>
        {made ? (
          <ShownToken token={made} playerId={playerId} onDone={() => setMade(undefined)} />
        ) : (
          <>
            <p>
              {t('tokens.text')} <Link to="/api-docs">{t('tokens.docs')}</Link>
            </p>
            <TokenForm onMade={setMade} />
          </>
        )}
      </Panel>
      <Panel title={t('tokens.title')}>
        <Loaded query={list}>
          {(tokens) =>
            tokens.length === 0 ? (
              <Empty>{t('tokens.none')}</Empty>
            ) : (
              <ul className={styles.list}>
                {tokens.map((token) => (
                  <TokenRow
                    key={token.id}
                    token={token}
                    onEnd={() => setEnding({ token, open: true })}
                  />
                ))}
              </ul>
            )
          }
        </Loaded>
        {ending && (
          <Ending
            key={ending.token.id}
            {...ending}
            onEnded={() => ending.token.id === made?.id && setMade(undefined)}
            onClose={() => setEnding({ ...ending, open: false })}
          />
        )}
      </Panel>
    </Columns>
  );
}
