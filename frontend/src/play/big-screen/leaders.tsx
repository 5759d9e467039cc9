import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Confetti } from '../../ui/confetti';
import { Podium } from '../standings/podium';
import { stepsOf, type Row } from '../standings/rows';
import { Table } from '../standings/table';
import styles from './screen.module.css';

export function Halves({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.halves}>{children}</div>;
}

interface LeadersProps {
  /** The best first. */
  rows: readonly Row[];
  /** How many more follow, whose rows are not at hand. */
  unlisted?: number;
}

const rowsShown = 7;

/** The top of a table, for one half of the screen. */
export function Best({ rows, unlisted = 0 }: LeadersProps): ReactNode {
  const { t } = useTranslation();
  const shown = rows.slice(0, rowsShown);
  const count = rows.length - shown.length + unlisted;
  if (rows.length === 0) return null;
  return (
    <div className={styles.best}>
      <Table rows={shown} />
      {count > 0 && <p>{t('party.more', { count })}</p>}
    </div>
  );
}

/** The podium, and beside it those who came next. */
export function Winners({ rows, unlisted = 0 }: LeadersProps): ReactNode {
  const steps = stepsOf(rows);
  const others = rows.slice(steps.flatMap(({ players }) => players).length);
  return (
    <Halves>
      {steps.length > 0 && (
        <div className={styles.podium}>
          <Confetti />
          <Podium isWhole={unlisted === 0 || others.length > 0} steps={steps} />
        </div>
      )}
      <Best rows={others.map((row) => ({ ...row, gained: 0 }))} unlisted={unlisted} />
    </Halves>
  );
}
