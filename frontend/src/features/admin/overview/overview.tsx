import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Census, OutsideStatus } from '@reverse-hangman/shared/contracts/overview';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Alert, Failure } from '../../../ui/notices';
import { Columns, Panel } from '../../../ui/page';
import { Fact, Facts, Moment, Note } from '../parts';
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

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Panel title={title}>
      <Facts>{children}</Facts>
    </Panel>
  );
}

function Counts({ history, games }: Statuses): ReactNode {
  const { t } = useTranslation();
  const { census, openReports } = history.data ?? {};
  const counted = (name: Exclude<keyof Census, 'at'>): ReactNode => (
    <Reading name={t(`admin.overview.${name}`)} from={history} value={census?.[name]} />
  );
  const live = (name: 'playing' | 'rooms' | 'undelivered'): ReactNode => (
    <Reading name={t(`admin.overview.${name}`)} from={games} value={games.data?.[name]} />
  );
  return (
    <>
      <Group title={t('admin.overview.players')}>
        {counted('playersLastDay')}
        {counted('accounts')}
        {counted('banned')}
        {counted('bots')}
        <Reading
          name={t('reports.queue.title')}
          from={history}
          value={openReports}
          trouble={Boolean(openReports)}
        />
      </Group>
      <Group title={t('admin.overview.allGames')}>
        {live('playing')}
        {live('rooms')}
        {counted('gamesLastDay')}
        {counted('games')}
        {live('undelivered')}
      </Group>
    </>
  );
}

function Storage({ history, games, words }: Statuses): ReactNode {
  const { t, i18n } = useTranslation();
  const size = (bytes?: number | null): string =>
    typeof bytes === 'number' ? formatBytes(bytes, i18n.language) : t('admin.overview.unknown');
  const census = history.data?.census;
  const { uploadBytes, uploadRoomBytes, freeBytes } = words.data ?? {};
  const isLittle = (freeBytes ?? Infinity) < littleRoomBytes;
  const uploads = t('admin.overview.share', {
    used: size(uploadBytes),
    room: size(uploadRoomBytes),
  });
  const free = isLittle ? t('admin.overview.little', { size: size(freeBytes) }) : size(freeBytes);
  return (
    <Group title={t('admin.overview.storage')}>
      <Reading
        name={t('admin.overview.historyBytes')}
        from={history}
        value={census && size(census.historyBytes)}
      />
      <Reading name={t('admin.overview.liveBytes')} from={games} value={size(games.data?.bytes)} />
      <Reading name={t('admin.overview.uploadBytes')} from={words} value={uploads} />
      <Reading name={t('admin.overview.freeBytes')} from={words} value={free} trouble={isLittle} />
    </Group>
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
    <Group title={t('admin.overview.outside')}>
      {outside.map((status) => (
        <Outside key={status.api} {...status} />
      ))}
      {outside.length === 0 && (
        <Reading name={t('admin.overview.lookups')} from={words} value={t('admin.overview.off')} />
      )}
    </Group>
  );
}

function Backups({ backups }: Statuses): ReactNode {
  const { t, i18n } = useTranslation();
  const { lastGood, lastFailed } = backups.data ?? {};
  const last = lastGood && (
    <>
      <Moment at={lastGood.at} />
      <Note>{formatBytes(lastGood.bytes, i18n.language)}</Note>
    </>
  );
  return (
    <Group title={t('admin.overview.backups')}>
      <Reading
        name={t('admin.overview.lastGood')}
        from={backups}
        value={last ?? t('admin.overview.noBackup')}
      />
      {lastFailed && lastFailed.at > (lastGood?.at ?? '') && (
        <Fact name={t('admin.overview.lastFailed')} trouble>
          <Moment at={lastFailed.at} />
          <Note>
            {lastFailed.reason === 'disk-full' ? t('admin.overview.diskFull') : lastFailed.detail}
          </Note>
        </Fact>
      )}
    </Group>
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
        <Counts {...statuses} />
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
