import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './results.module.css';

interface ResultsProps {
  className: string | undefined;
  /** For a table that is not of points. They are only read out. */
  headings?: [place: string, player: string, result: string];
  /** A row for each player. The reader's own has `aria-current`. */
  children: ReactNode;
}

/** A table of places, players and what they have reached. */
export function Results({ className, headings, children }: ResultsProps): ReactNode {
  const { t } = useTranslation();
  const ofPoints = [t('party.table.place'), t('party.table.name'), t('party.table.points')];
  return (
    <table
      aria-label={headings ? undefined : t('party.table.title')}
      className={`${styles.results} ${className}`}
    >
      <thead>
        <tr>
          {(headings ?? ofPoints).map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
