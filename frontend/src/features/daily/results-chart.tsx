import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './daily.module.css';

export interface ResultRow {
  label: string;
  note?: string;
  count: number;
  yours: boolean;
}

export function ResultsChart({ rows }: { rows: ResultRow[] }): ReactNode {
  const { t } = useTranslation();
  const most = Math.max(...rows.map(({ count }) => count));
  const total = rows.reduce((sum, { count }) => sum + count, 0);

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
