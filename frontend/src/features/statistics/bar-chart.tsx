import { useQuery } from '@tanstack/react-query';
import type { Api } from '@reverse-hangman/shared/client/api';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../api/use-connection';
import { Loaded } from '../../ui/loaded';
import { Empty } from '../../ui/notices';
import styles from './statistics.module.css';

export interface Bar {
  label: string;
  value: number;
}

interface BarChartProps {
  name: 'count' | 'hardest' | 'firstLetters';
  load: (api: Api) => Promise<Bar[]>;
}

function Bars({ bars }: { bars: Bar[] }): ReactNode {
  const { t } = useTranslation();
  const longest = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <ol>
      {bars.map(({ label, value }) => (
        <li key={label}>
          <bdi>{label}</bdi>
          <i style={{ width: `${(100 * value) / longest}%` }} />
          <span>{t('statistics.number', { value })}</span>
        </li>
      ))}
    </ol>
  );
}

export function BarChart({ name, load }: BarChartProps): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const query = useQuery({ queryKey: ['statistics', name], queryFn: () => call(load) });
  const title = t(`statistics.${name}`);

  return (
    <section aria-label={title} className={styles.chart}>
      <h2>{title}</h2>
      <small>{t(`statistics.${name}Note`)}</small>
      <Loaded query={query}>
        {(bars) =>
          bars.length > 0 ? <Bars bars={bars} /> : <Empty>{t('statistics.empty')}</Empty>
        }
      </Loaded>
    </section>
  );
}
