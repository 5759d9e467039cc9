import type { DailyArchive } from '@reverse-hangman/shared/contracts/daily';
import { startOf } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { Button, ButtonLink, ButtonRow } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { Loaded } from '../../ui/notices';
import { Narrow, Page } from '../../ui/page';
import { todayPath, useDaily } from './address';
import { useArchive } from './archive';
import { Calendar } from './calendar';
import styles from './calendar.module.css';
import { wordingOf, type Daily } from './challenge';
import { monthAfter, monthOf, monthsBetween } from './months';
import { Switches } from './switches';

/** The month that the address names, or else the latest. */
function Months({ daily, archive }: { daily: Daily; archive: DailyArchive }): ReactNode {
  const { t } = useTranslation();
  const [address, setAddress] = useSearchParams();
  const months = monthsBetween(archive.first, archive.last);
  const month = months.find((one) => one === address.get('month')) ?? monthOf(archive.last);

  const turnTo = (other: string, label: string, icon: 'back' | 'forth'): ReactNode => (
    <Button
      look="quiet"
      aria-label={label}
      busy={!months.includes(other)}
      onClick={() =>
        setAddress({ ...Object.fromEntries(address), month: other }, { replace: true })
      }
    >
      <Icon name={icon} />
    </Button>
  );

  return (
    <>
      <div className={styles.months}>
        {turnTo(monthAfter(month, -1), t('daily.archive.earlier'), 'back')}
        <h2 aria-live="polite">
          {t('daily.archive.month', { date: new Date(startOf(`${month}-01`)) })}
        </h2>
        {turnTo(monthAfter(month, 1), t('daily.archive.later'), 'forth')}
      </div>
      <Calendar daily={daily} archive={archive} month={month} />
    </>
  );
}

export default function ArchivePage(): ReactNode {
  const { t } = useTranslation();
  const daily = useDaily();
  const query = useArchive(daily);
  const wording = wordingOf(daily.kind);
  return (
    <Switches daily={daily} error={query.error}>
      <Page
        title={t('daily.archive.title', wording)}
        intro={t('daily.archive.intro', { ...wording, days: limits.archiveDays })}
      >
        <Narrow>
          <Loaded query={query}>{(archive) => <Months daily={daily} archive={archive} />}</Loaded>
          <ButtonRow>
            <ButtonLink to={todayPath(daily)}>{t('daily.today', wording)}</ButtonLink>
          </ButtonRow>
        </Narrow>
      </Page>
    </Switches>
  );
}
