import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { Empty, Loaded } from '../../ui/notices';
import { Panel } from '../../ui/page';
import styles from './puzzles.module.css';

/** How a player stands at puzzles, for their profile. */
export function ProfilePuzzles({ playerId }: { playerId: string }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const solver = useQuery({
    queryKey: ['solver', playerId],
    queryFn: () => call((api) => api('GET /puzzles/solvers/:playerId', { playerId })),
    gcTime: 0,
  });

  return (
    <Panel title={t('puzzles.title')}>
      <Loaded query={solver}>
        {({ rating, provisional, answered, solved, bestRush }) => {
          if (answered + bestRush === 0) return <Empty>{t('puzzles.profile.none')}</Empty>;
          const figures = [
            ['rating', `${rating}${provisional ? t('ranked.provisionalMark') : ''}`],
            ['solved', t('puzzles.share', { some: solved, total: answered })],
            ['rush', bestRush],
          ] as const;
          return (
            <dl className={styles.figures}>
              {figures.map(([name, figure]) => (
                <div key={name}>
                  <dt>{t(`puzzles.profile.${name}`)}</dt> <dd>{figure}</dd>{' '}
                </div>
              ))}
            </dl>
          );
        }}
      </Loaded>
    </Panel>
  );
}
