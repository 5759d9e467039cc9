import { accountMarks, type AccountMark } from '@reverse-hangman/shared/admin-acts';
import type { Api, ApiQuery } from '@reverse-hangman/shared/client/api';
import type { ListedAccount } from '@reverse-hangman/shared/contracts/admin';
import type { Page } from '@reverse-hangman/shared/contracts/page';
import { limits } from '@reverse-hangman/shared/limits';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { usePages } from '../../../platform/api/queries';
import { useDebounced } from '../../../platform/hooks';
import { Field } from '../../../ui/form';
import { Options } from '../../../ui/options';
import { Panel } from '../../../ui/page';
import { accountPath, Note, Rows } from '../parts';
import styles from './accounts.module.css';

const pageSize = 20;
const typingMs = 250;

/** The server looks through only so many names at a time. */
async function fullPage(
  api: Api,
  query: ApiQuery<'GET /admin/accounts'>,
): Promise<Page<ListedAccount>> {
  const items: ListedAccount[] = [];
  let { cursor } = query;
  do {
    const limit = pageSize - items.length;
    const page = await api('GET /admin/accounts', { query: { ...query, cursor, limit } });
    items.push(...page.items);
    cursor = page.next ?? undefined;
  } while (cursor !== undefined && items.length < pageSize);
  return { items, next: cursor ?? null };
}

export function Marks({
  account: { bannedAt, bot, admin },
}: {
  account: ListedAccount;
}): ReactNode {
  const { t } = useTranslation();
  const has = { banned: bannedAt !== null, bot, admin };
  return accountMarks
    .filter((mark) => has[mark])
    .map((mark) => (
      <span key={mark} className={styles.mark} data-mark={mark}>
        {t(`admin.accounts.marks.${mark}`)}
      </span>
    ));
}

function Row({ account }: { account: ListedAccount }): ReactNode {
  const { t } = useTranslation();
  return (
    <li>
      <Link to={accountPath(account.id)} className={styles.row}>
        <span>
          <bdi>{account.name}</bdi> <Marks account={account} />
        </span>
        <Note>{t('admin.day', { when: new Date(account.joinedAt) })}</Note>
      </Link>
    </li>
  );
}

export function Search(): ReactNode {
  const { t } = useTranslation();
  const [address, setAddress] = useSearchParams();
  // The address follows a moment later, which would lose letters and the caret's place.
  const [typed, setTyped] = useState(() => address.get('name')?.slice(0, limits.nameLength) ?? '');
  const only = accountMarks.find((mark) => mark === address.get('only'));
  const name = useDebounced(typed.trim(), typingMs);
  const pages = usePages(['admin', 'accounts', name, only], (api, { cursor }) =>
    fullPage(api, { name, only, cursor }),
  );

  function ask(text: string, mark?: AccountMark | null): void {
    setTyped(text);
    setAddress({ ...(text && { name: text }), ...(mark && { only: mark }) }, { replace: true });
  }

  return (
    <Panel title={t('admin.accounts.find')}>
      <div className={styles.filters}>
        <Field
          type="search"
          label={t('admin.accounts.search')}
          autoComplete="off"
          maxLength={limits.nameLength}
          value={typed}
          onChange={(text) => ask(text, only)}
        />
        <Options
          legend={t('admin.accounts.show')}
          values={[null, ...accountMarks]}
          value={only ?? null}
          labelOf={(mark) => t(`admin.accounts.only.${mark ?? 'all'}`)}
          onChange={(mark) => ask(typed, mark)}
        />
      </div>
      <Rows pages={pages} empty={t('admin.accounts.none')}>
        {(account) => <Row key={account.id} account={account} />}
      </Rows>
    </Panel>
  );
}
