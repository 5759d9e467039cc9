import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './data-table.module.css';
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
    <details className={styles.drawer}>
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
