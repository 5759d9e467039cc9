import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { ShownAccount } from '@reverse-hangman/shared/contracts/admin';
import { ratingKinds } from '@reverse-hangman/shared/games/ranked';
import { limits } from '@reverse-hangman/shared/limits';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import { useConnection } from '../../../platform/api/use-connection';
import { Empty, Loaded } from '../../../ui/notices';
import { Columns, Panel } from '../../../ui/page';
import { Fact, Facts, Moment } from '../parts';
import { Actions } from './actions';
import { Marks } from './search';

const recountingMs = 2000;

function Ratings({ ratings }: Pick<ShownAccount, 'ratings'>): ReactNode {
  const { t } = useTranslation();
  return ratingKinds
    .filter((kind) => ratings[kind].games > 0)
    .map((kind) => {
      const ladder =
        kind === 'slow' || kind === 'solo' ? t(`admin.accounts.${kind}`) : t(`kinds.${kind}`);
      return (
        <Fact key={kind} name={t('admin.accounts.rating', { ladder })}>
          {Math.round(ratings[kind].rating)}
        </Fact>
      );
    });
}

function About({ account }: { account: ShownAccount }): ReactNode {
  const { t } = useTranslation();
  const { id, name, joinedAt, bannedAt, bot, admin, games, ratings, recounting } = account;
  return (
    <Panel title={name}>
      {(bannedAt !== null || bot || admin) && (
        <div>
          <Marks account={account} />
        </div>
      )}
      <Facts>
        <Fact name={t('admin.accounts.joined')}>
          <Moment at={joinedAt} />
        </Fact>
        {bannedAt && (
          <Fact name={t('admin.accounts.bannedAt')}>
            <Moment at={bannedAt} />
          </Fact>
        )}
        <Fact name={t('admin.accounts.games')}>
          {t('admin.number', { value: games })}
          {games === limits.gamesCountedForAdmin && '+'}
        </Fact>
        <Ratings ratings={ratings} />
        <Fact name={t('admin.accounts.id')}>
          <small>{id}</small>
        </Fact>
      </Facts>
      {recounting && <p role="status">{t('admin.accounts.recounting')}</p>}
      <p>
        <Link to={`/players/${id}`}>{t('admin.accounts.profile')}</Link>
      </p>
    </Panel>
  );
}

export function Account(): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const { id = '' } = useParams();
  const query = useQuery({
    queryKey: ['admin', 'account', id],
    queryFn: () => call((api) => api('GET /admin/accounts/:id', { id })),
    refetchInterval: ({ state }) => state.data?.recounting === true && recountingMs,
  });

  if (['not-found', 'invalid-request'].includes(codeOf(query.error)))
    return <Empty>{t('admin.accounts.gone')}</Empty>;
  return (
    <Loaded query={query}>
      {(account) => (
        <Columns>
          <About account={account} />
          <Panel title={t('admin.accounts.actions')}>
            {account.admin ? (
              <p>{t('admin.accounts.isAdmin')}</p>
            ) : (
              <Actions key={id} account={account} />
            )}
          </Panel>
        </Columns>
      )}
    </Loaded>
  );
}
