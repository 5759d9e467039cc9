import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './charts.module.css';
import { asNumber } from './figures';

export interface Table {
  head: string[];
  /** A row's first cell names it. */
  rows: (string | number)[][];
}

/** A chart's figures, for a screen reader and for anybody who wants them exactly. */
export function DataTable({ title, head, rows }: Table & { title: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <details className={styles.figures}>
      <summary aria-label={t('charts.tableOf', { title })}>{t('charts.table')}</summary>
      <table aria-label={title} className={styles.table}>
        <thead>
          <tr>
            {head.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {cells.map((cell, column) => (
                <td key={column}>{typeof cell === 'number' ? asNumber(t, cell) : cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

export interface Bar {
  label: string;
  value: number;
  /** The value, as it is written at the bar's end. */
  figure: string;
  /** Goes after the figure, in small print. */
  aside?: string;
}

export function Bars({ bars }: { bars: Bar[] }): ReactNode {
  const longest = Math.max(...bars.map(({ value }) => value)) || 1;
  return (
    <ol className={styles.bars}>
      {bars.map(({ label, value, figure, aside }) => (
        <li key={label}>
          <bdi>{label}</bdi>{' '}
          <i data-empty={value === 0} style={{ width: `${(100 * value) / longest}%` }} />
          <span>{figure}</span> <small>{aside}</small>
        </li>
      ))}
    </ol>
  );
}
