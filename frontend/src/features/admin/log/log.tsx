import type { LoggedAccount, LoggedAct } from '@reverse-hangman/shared/contracts/admin';
import { limits } from '@reverse-hangman/shared/limits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePages } from '../../../platform/api/queries';
import { isolate } from '../../../platform/i18n/format';
import { Panel } from '../../../ui/page';
import { AccountLink, Moment, Note, Rows } from '../parts';

function Named({ account: { id, name } }: { account: LoggedAccount }): ReactNode {
  const { t } = useTranslation();
  return name === null ? <i>{t('admin.log.deleted')}</i> : <AccountLink id={id} name={name} />;
}

function Entry({ entry: { at, by, act, account, subject } }: { entry: LoggedAct }): ReactNode {
  const { t } = useTranslation();
  return (
    <li>
      <b>{t(`admin.acts.${act}`)}</b> {account && <Named account={account} />}
      {account && subject && ' · '}
      <bdi>{subject}</bdi>
      <Note>
        <Moment at={at} /> ·{' '}
        {by
          ? by.name === null
            ? t('admin.log.byDeleted')
            : t('admin.log.by', { name: isolate(by.name) })
          : t('admin.log.command')}
      </Note>
    </li>
  );
}

export default function Log(): ReactNode {
  const { t } = useTranslation();
  const pages = usePages(['admin', 'log'], (api, query) => api('GET /admin/log', { query }), {
    limit: 30,
  });
  return (
    <Panel title={t('admin.log.title')}>
      <Note>{t('admin.log.kept', { days: limits.adminLogDays })}</Note>
      <Rows pages={pages} empty={t('admin.log.none')}>
        {(entry) => <Entry key={entry.id} entry={entry} />}
      </Rows>
    </Panel>
  );
}
