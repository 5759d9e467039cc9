import type { TableRow } from '@reverse-hangman/shared/contracts/daily';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { useDrawing } from '../../play/drawing/choice';
import { Face } from '../../play/players/face';
import { signUpPath } from '../../play/players/paths';
import { PlayerName } from '../../play/players/player-name';
import { Results } from '../../play/standings/results';
import { Loaded } from '../../ui/notices';
import { Panel } from '../../ui/page';
import type { Daily } from './challenge';
import styles from './friends-table.module.css';
import { tryText } from './try-text';

const refreshMs = 30_000;

function Row({ player, status, result, place }: TableRow): ReactNode {
  const { t } = useTranslation();
  const drawing = useDrawing();
  const isYou = usePlayer()?.id === player.id;
  const waiting = t(status === 'playing' ? 'daily.friends.playing' : 'daily.friends.open');
  return (
    <tr aria-current={isYou}>
      <td>{place}</td>
      <th scope="row">
        <div>
          <Face playerId={player.id} away={status === 'open'} />
          <PlayerName player={player} />
        </div>
      </th>
      <td>
        {result ? tryText(t, result, drawing) : <small>{waiting}</small>}{' '}
        {result?.late && <small>{t('daily.friends.late')}</small>}
      </td>
    </tr>
  );
}

function Rows({ rows }: { rows: TableRow[] }): ReactNode {
  const { t } = useTranslation();
  if (rows.length < 2) {
    return (
      <p>
        {t('daily.friends.alone')} <Link to="/friends">{t('daily.friends.find')}</Link>
      </p>
    );
  }
  return (
    <Results
      className={styles.table}
      headings={[t('daily.friends.place'), t('daily.friends.player'), t('daily.friends.result')]}
    >
      {rows.map((row) => (
        <Row key={row.player.id} {...row} />
      ))}
    </Results>
  );
}

/** How the reader and their friends did on a day. Only an account has friends. */
export function FriendsTable({ daily, date }: { daily: Daily; date: string }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const isAccount = usePlayer()?.guest === false;
  const { kind, language: dictionary } = daily;
  const table = useQuery({
    queryKey: ['daily-friends', kind, dictionary, date],
    queryFn: () =>
      call((api) => api('GET /daily/:kind/friends', { kind, query: { dictionary, date } })),
    enabled: isAccount,
    refetchInterval: refreshMs,
    gcTime: 0,
  });
  return (
    <Panel title={t('daily.friends.title')}>
      {isAccount ? (
        <Loaded query={table}>{({ rows }) => <Rows rows={rows} />}</Loaded>
      ) : (
        <p>
          {t('daily.friends.guest')} <Link to={signUpPath('/friends')}>{t('account.signUp')}</Link>
        </p>
      )}
    </Panel>
  );
}
