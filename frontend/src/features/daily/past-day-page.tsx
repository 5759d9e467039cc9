import type { DailyArchive, PastTry } from '@reverse-hangman/shared/contracts/daily';
import { dateOf, startOf } from '@reverse-hangman/shared/games/daily';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { dailyDate } from '../../platform/i18n/format';
import { useDrawing } from '../../play/drawing/choice';
import { useStart } from '../../play/use-start-game';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { Loaded, Problem } from '../../ui/notices';
import { DeadEnd, Narrow, Page } from '../../ui/page';
import { archivePath, todayPath, useDaily } from './address';
import { useArchive } from './archive';
import { wordingOf, type Daily } from './challenge';
import { FriendsTable } from './friends-table';
import { Poster } from './poster';
import { Switches } from './switches';
import { tryText } from './try-text';

const holds = ({ first, last }: DailyArchive, date: string): boolean =>
  date >= first && date <= last && !Number.isNaN(startOf(date)) && dateOf(startOf(date)) === date;

interface DayProps {
  daily: Daily;
  date: string;
}

function Untried({ daily, date }: DayProps): ReactNode {
  const { t } = useTranslation();
  const wording = wordingOf(daily.kind);
  const { start, starting, problem } = useStart(async (api, { kind, language }: Daily) => {
    const query = { dictionary: language };
    // Another tab may have played it since this page was shown.
    const { tries } = await api('GET /daily/:kind/archive', { kind, query });
    const id = tries.find((one) => one.date === date)?.gameId;
    return `/games/${id ?? (await api('POST /daily/:kind', { kind, query: { ...query, date } })).id}`;
  });
  return (
    <>
      <p>{t('daily.archive.note', wording)}</p>
      <Button look="filled" busy={starting} onClick={() => start(daily)}>
        {t('daily.archive.play', wording)}
      </Button>
      {problem && <Problem code={problem} />}
    </>
  );
}

function Tried({ gameId, result }: PastTry): ReactNode {
  const { t } = useTranslation();
  const drawing = useDrawing();
  return (
    <>
      {result && <h2>{tryText(t, result, drawing)}</h2>}
      <ButtonLink look="filled" to={`/games/${gameId}`}>
        {t(result ? 'daily.archive.see' : 'daily.entry.playing')}
      </ButtonLink>
    </>
  );
}

function PastDay({ archive, daily, date }: DayProps & { archive: DailyArchive }): ReactNode {
  const { t } = useTranslation();
  const wording = wordingOf(daily.kind);
  const archiveName = t('daily.archive.title', wording);
  if (!holds(archive, date)) {
    const span = { first: dailyDate(t, archive.first), last: dailyDate(t, archive.last) };
    return (
      <DeadEnd title={t('daily.title', wording)} text={t('daily.archive.missing', span)}>
        <ButtonLink look="filled" to={todayPath(daily)}>
          {t('daily.today', wording)}
        </ButtonLink>
        <ButtonLink to={archivePath(daily)}>{archiveName}</ButtonLink>
      </DeadEnd>
    );
  }

  const tried = archive.tries.find((one) => one.date === date);
  return (
    <Page title={t('daily.title', wording)} intro={dailyDate(t, date)}>
      <Narrow>
        <Poster kind={daily.kind} />
        {tried ? <Tried {...tried} /> : <Untried daily={daily} date={date} />}
        <ButtonRow>
          <ButtonLink look="quiet" to={archivePath(daily, date)}>
            {archiveName}
          </ButtonLink>
        </ButtonRow>
        <FriendsTable daily={daily} date={date} />
      </Narrow>
    </Page>
  );
}

export default function PastDayPage(): ReactNode {
  const { date = '' } = useParams();
  const daily = useDaily();
  const query = useArchive(daily);
  return (
    <Switches daily={daily} error={query.error}>
      <Loaded key={`${daily.kind} ${daily.language}`} query={query}>
        {(archive) => <PastDay archive={archive} daily={daily} date={date} />}
      </Loaded>
    </Switches>
  );
}
