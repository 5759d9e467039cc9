import type { DailyArchive, PastTry } from '@reverse-hangman/shared/contracts/daily';
import { startOf } from '@reverse-hangman/shared/games/daily';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { dailyDate } from '../../platform/i18n/format';
import { useDrawing } from '../../play/drawing/choice';
import { Icon, type IconName } from '../../ui/icon';
import { pastDayPath } from './address';
import styles from './calendar.module.css';
import type { Daily } from './challenge';
import { monthOf, weeksOf } from './months';
import { tryText } from './try-text';

const marks = ['met', 'late', 'playing', 'resigned'] as const;
type Mark = (typeof marks)[number];

const icons: Record<Mark, IconName> = {
  met: 'flame',
  late: 'tick',
  playing: 'pencil',
  resigned: 'cross',
};

function markOf({ result }: PastTry): Mark {
  if (!result) return 'playing';
  if (result.outcome === 'resigned') return 'resigned';
  return result.late ? 'late' : 'met';
}

interface DayProps {
  daily: Daily;
  archive: DailyArchive;
  date: string;
}

function Day({ daily, archive, date }: DayProps): ReactNode {
  const { t } = useTranslation();
  const drawing = useDrawing();
  const number = Number(date.slice(-2));
  if (date < archive.first || date > archive.last) return <span>{number}</span>;

  const tried = archive.tries.find((one) => one.date === date);
  const mark = tried && markOf(tried);
  const standing = [
    ...(tried?.result && mark !== 'resigned' ? [tryText(t, tried.result, drawing)] : []),
    mark ? t(`daily.archive.key.${mark}`) : t('daily.friends.open'),
  ].join(', ');
  const label = t('daily.archive.day', { date: dailyDate(t, date), standing });
  return (
    <Link to={pastDayPath(daily, date)} aria-label={label} title={label} data-mark={mark}>
      {number}
      {mark && <Icon name={icons[mark]} />}
    </Link>
  );
}

/** One month of the archive, with what the player has played. */
export function Calendar({
  month,
  ...days
}: Omit<DayProps, 'date'> & { month: string }): ReactNode {
  const { t, i18n } = useTranslation();
  const weeks = weeksOf(month);
  const weekday = new Intl.DateTimeFormat(i18n.language, { weekday: 'short', timeZone: 'UTC' });
  return (
    <>
      <table className={styles.calendar}>
        <thead>
          <tr>
            {weeks[0]?.map((date) => (
              <th key={date} scope="col">
                {weekday.format(startOf(date))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((date) => (
                <td key={date}>{monthOf(date) === month && <Day {...days} date={date} />}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ul className={styles.key} aria-hidden>
        {marks.map((mark) => (
          <li key={mark} data-mark={mark}>
            <Icon name={icons[mark]} /> {t(`daily.archive.key.${mark}`)}
          </li>
        ))}
      </ul>
    </>
  );
}
