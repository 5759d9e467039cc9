import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { OutsideStatus } from '@reverse-hangman/shared/contracts/overview';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Alert, Failure } from '../../../ui/notices';
import { Columns, Panel } from '../../../ui/page';
import { Fact, Facts } from '../facts';
import { Moment, Note } from '../parts';
import { formatBytes } from './bytes';
import { Reading, useStatuses, type Statuses } from './readings';

const littleRoomBytes = 2 ** 30;

/** Every request goes through history-service, so while that fails nothing is known of the others. */
function Outages(statuses: Statuses): ReactNode {
  const { t } = useTranslation();
  if (statuses.history.error) return <Failure error={statuses.history.error} />;
  return (['games', 'words'] as const).map((name) => {
    const { error } = statuses[name];
    if (codeOf(error) !== 'service-unavailable') return <Failure key={name} error={error} />;
    return <Alert key={name} text={t(`admin.overview.down.${name}`)} />;
  });
}

function Players({ history }: Statuses): ReactNode {
  const { t } = useTranslation();
  return (
    <Panel title={t('admin.overview.players')}>
      <Facts>
        {(['playersLastDay', 'accounts', 'banned', 'bots'] as const).map((name) => (
          <Reading
            key={name}
            name={t(`admin.overview.${name}`)}
            from={history}
            read={({ census }) => census?.[name]}
          />
        ))}
        <Reading
          name={t('reports.queue.title')}
          from={history}
          read={({ openReports }) => openReports}
          isTrouble={({ openReports }) => openReports > 0}
        />
      </Facts>
    </Panel>
  );
}

function Games({ history, games }: Statuses): ReactNode {
  const { t } = useTranslation();
  return (
    <Panel title={t('admin.overview.allGames')}>
      <Facts>
        {(['playing', 'rooms'] as const).map((name) => (
          <Reading
            key={name}
            name={t(`admin.overview.${name}`)}
            from={games}
            read={(live) => live[name]}
          />
        ))}
        {(['gamesLastDay', 'games'] as const).map((name) => (
          <Reading
            key={name}
            name={t(`admin.overview.${name}`)}
            from={history}
            read={({ census }) => census?.[name]}
          />
        ))}
        <Reading
          name={t('admin.overview.undelivered')}
          from={games}
          read={({ undelivered }) => undelivered}
        />
      </Facts>
    </Panel>
  );
}

function Storage({ history, games, words }: Statuses): ReactNode {
  const { t, i18n } = useTranslation();
  const size = (bytes: number | null): string =>
    bytes === null ? t('admin.overview.unknown') : formatBytes(bytes, i18n.language);
  const isLittle = (bytes: number | null): boolean => bytes !== null && bytes < littleRoomBytes;
  return (
    <Panel title={t('admin.overview.storage')}>
      <Facts>
        <Reading
          name={t('admin.overview.historyBytes')}
          from={history}
          read={({ census }) => census && size(census.historyBytes)}
        />
        <Reading
          name={t('admin.overview.liveBytes')}
          from={games}
          read={({ bytes }) => size(bytes)}
        />
        <Reading
          name={t('admin.overview.uploadBytes')}
          from={words}
          read={({ uploadBytes, uploadRoomBytes }) =>
            t('admin.overview.share', { used: size(uploadBytes), room: size(uploadRoomBytes) })
          }
        />
        <Reading
          name={t('admin.overview.freeBytes')}
          from={words}
          read={({ freeBytes }) =>
            isLittle(freeBytes)
              ? t('admin.overview.little', { size: size(freeBytes) })
              : size(freeBytes)
          }
          isTrouble={({ freeBytes }) => isLittle(freeBytes)}
        />
      </Facts>
    </Panel>
  );
}

function Outside({ api, failing, answered, failed }: OutsideStatus): ReactNode {
  const { t } = useTranslation();
  const calls = answered + failed;
  const standing = failing ? 'failing' : 'answering';
  return (
    <Fact name={t(`admin.overview.apis.${api}`)} trouble={failing}>
      {t(`admin.overview.${calls === 0 ? 'unasked' : standing}`)}
      {failed > 0 && <Note>{t('admin.overview.failedCalls', { failed, calls })}</Note>}
    </Fact>
  );
}

function Dictionaries({ words }: Statuses): ReactNode {
  const { t } = useTranslation();
  const outside = words.error ? [] : (words.data?.outside ?? []);
  return (
    <Panel title={t('admin.overview.outside')}>
      <Facts>
        {outside.map((status) => (
          <Outside key={status.api} {...status} />
        ))}
        {outside.length === 0 && (
          <Reading
            name={t('admin.overview.lookups')}
            from={words}
            read={() => t('admin.overview.off')}
          />
        )}
      </Facts>
    </Panel>
  );
}

function Backups({ backups }: Statuses): ReactNode {
  const { t, i18n } = useTranslation();
  const { lastGood, lastFailed } = backups.data ?? {};
  return (
    <Panel title={t('admin.overview.backups')}>
      <Facts>
        <Reading
          name={t('admin.overview.lastGood')}
          from={backups}
          read={() =>
            lastGood ? (
              <>
                <Moment at={lastGood.at} />
                <Note>{formatBytes(lastGood.bytes, i18n.language)}</Note>
              </>
            ) : (
              t('admin.overview.noBackup')
            )
          }
        />
        {lastFailed && lastFailed.at > (lastGood?.at ?? '') && (
          <Fact name={t('admin.overview.lastFailed')} trouble>
            <Moment at={lastFailed.at} />
            <Note>
              {lastFailed.reason === 'disk-full' ? t('admin.overview.diskFull') : lastFailed.detail}
            </Note>
          </Fact>
        )}
      </Facts>
    </Panel>
  );
}

export default function Overview(): ReactNode {
  const { t } = useTranslation();
  const statuses = useStatuses();
  const countedAt = statuses.history.data?.census?.at;
  return (
    <>
      <Outages {...statuses} />
      <Columns>
        <Players {...statuses} />
        <Games {...statuses} />
        <Storage {...statuses} />
        <Backups {...statuses} />
        <Dictionaries {...statuses} />
      </Columns>
      {countedAt && (
        <Note>
          {t('admin.overview.counted')} <Moment at={countedAt} />
        </Note>
      )}
    </>
  );
}
