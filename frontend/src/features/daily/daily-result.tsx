import type { DailyChallenge, ResultCount } from '@reverse-hangman/shared/contracts/daily';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import {
  dailyKinds,
  dateOf,
  endOf,
  isFromArchive,
  type DailyKind,
} from '@reverse-hangman/shared/games/daily';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDoorFault } from '../../platform/api/door';
import { dailyDate } from '../../platform/i18n/format';
import { LookBack } from '../../play/play-again';
import { ButtonLink } from '../../ui/button';
import { totalOf } from '../../ui/charts/figures';
import { AccountsOnly, Empty, Loaded } from '../../ui/notices';
import { Columns, Narrow, Page, Panel } from '../../ui/page';
import { archivePath, dailyOf, todayPath } from './address';
import { useChallenge, wordingOf, type Daily } from './challenge';
import { DailyEntry } from './daily-entry';
import styles from './daily.module.css';
import { FriendsTable } from './friends-table';
import { Share } from './share';
import { Standing } from './standing';

export interface ResultRow {
  label: string;
  note?: string;
  count: number;
  yours: boolean;
}

export function ResultsChart({ rows }: { rows: ResultRow[] }): ReactNode {
  const { t } = useTranslation();
  const most = Math.max(...rows.map(({ count }) => count));
  const total = totalOf(rows);

  return (
    <table className={styles.results}>
      <caption>{t('daily.finished', { count: total })}</caption>
      <tbody>
        {rows.map(({ label, note, count, yours }) => (
          <tr key={label} data-yours={yours}>
            <th scope="row">
              {label} {note && <small>{note}</small>}
            </th>
            <td>
              <div>
                {count > 0 && <i style={{ width: `${(50 * count) / most}%` }} />}
                {t('daily.count', { count })} {yours && <b>{t('daily.yours')}</b>}
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface TodayProps {
  daily: Daily;
  challenge: DailyChallenge;
  /** The lines to share. Null for a try that was given up. */
  shareLines: string[] | null;
  /** Draws how everybody did, once anybody has finished. */
  chart: (results: ResultCount[]) => ReactNode;
}

export interface ResultProps {
  game: Game;
  date: string;
  /** How the try ended. */
  children: ReactNode;
}

interface DailyResultProps extends ResultProps, Omit<TodayProps, 'daily' | 'challenge'> {
  kind: DailyKind;
}

function Today({ daily, challenge, shareLines, chart }: TodayProps): ReactNode {
  const { t } = useTranslation();
  const { results } = challenge;
  const fault = useDoorFault('readers');
  const none = fault ? (
    <AccountsOnly barrier={fault} />
  ) : (
    <Empty>{t(results ? 'daily.nobody' : 'daily.noResults')}</Empty>
  );
  return (
    <>
      <div className={styles.column}>
        {shareLines && <Share daily={daily} challenge={challenge} shareLines={shareLines} />}
        <Standing challenge={challenge} />
      </div>
      <Panel title={t('daily.results')}>{results?.length ? chart(results) : none}</Panel>
    </>
  );
}

export function DailyResult({ kind, game, date, children, ...today }: DailyResultProps): ReactNode {
  const { t } = useTranslation();
  const daily = dailyOf(kind, game);
  const query = useChallenge(daily);
  const isLate = isFromArchive(game);
  const wording = wordingOf(kind);
  // Until today's is begun, the streak is still yesterday's, which may have been finished just now.
  const justMet = ({ date: current, status }: DailyChallenge): boolean =>
    !isLate && status === 'open' && dateOf(endOf(date)) === current;

  return (
    <Page title={t('daily.title', wording)} intro={dailyDate(t, date)}>
      <div className={styles.outcome}>{children}</div>
      <Columns>
        <Loaded query={query}>
          {(challenge) =>
            challenge.date === date ? (
              <Today daily={daily} challenge={challenge} {...today} />
            ) : (
              <div className={styles.column}>
                {justMet(challenge) && today.shareLines && (
                  <Share
                    daily={daily}
                    challenge={{ ...challenge, date }}
                    shareLines={today.shareLines}
                  />
                )}
                <p>{isLate ? t('daily.archive.played') : t('daily.past', wording)}</p>
                {justMet(challenge) && <Standing challenge={challenge} />}
                <ButtonLink look="filled" to={todayPath(daily)}>
                  {t('daily.today', wording)}
                </ButtonLink>
              </div>
            )
          }
        </Loaded>
      </Columns>
      <Narrow>
        <FriendsTable daily={daily} date={date} />
      </Narrow>
      <div className={styles.outcome}>
        <LookBack game={game}>
          <ButtonLink look="quiet" to={archivePath(daily, isLate ? date : undefined)}>
            {t('daily.archive.title', wording)}
          </ButtonLink>
        </LookBack>
        <ul>
          {dailyKinds.map((other) => other !== kind && <DailyEntry key={other} kind={other} />)}
        </ul>
      </div>
    </Page>
  );
}
