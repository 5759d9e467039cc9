import type { Progress } from '@reverse-hangman/shared/contracts/progress';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { ButtonLink } from '../../ui/button';
import { DataTable } from '../../ui/charts/bars';
import { Graph, Line } from '../../ui/charts/graph';
import { axisFor, pointsOf } from '../../ui/charts/plot';
import { Empty, Loaded } from '../../ui/notices';
import { Panel } from '../../ui/page';
import styles from './coach-progress.module.css';

const askAgainMs = 2000;
const percentAxis = axisFor([0, 100]);

function AccuracyChart({ games }: Pick<Progress, 'games'>): ReactNode {
  const { t } = useTranslation();
  const inOrder = games.toReversed();
  const figures = inOrder.map(({ accuracy }) => accuracy);
  const days = inOrder.map((game) => t('profile.day', { when: new Date(game.finishedAt) }));
  const average = figures.reduce((sum, one) => sum + one, 0) / figures.length;

  return (
    <figure className={styles.chart}>
      <figcaption>
        <b>{t('review.percent', { accuracy: average })}</b>{' '}
        {t('coach.progress.average', { count: games.length })}
      </figcaption>
      {games.length > 1 && (
        <>
          <Graph axis={percentAxis} ends={[days[0] ?? '', days.at(-1) ?? '']}>
            <Line points={pointsOf(figures, percentAxis)} />
          </Graph>
          <DataTable
            title={t('coach.progress.title')}
            head={[t('profile.when'), t('review.accuracy'), t('coach.progress.mistakes')]}
            rows={games.map(({ finishedAt, accuracy, mistakes }) => [
              t('myGames.when', { when: new Date(finishedAt) }),
              t('review.percent', { accuracy }),
              mistakes.length,
            ])}
          />
        </>
      )}
    </figure>
  );
}

function Commonest({
  mistakes,
  isOwn,
}: Pick<Progress, 'mistakes'> & { isOwn: boolean }): ReactNode {
  const { t } = useTranslation();
  const [commonest] = mistakes;
  if (!commonest) return <p>{t('coach.progress.faultless')}</p>;
  const { kind, count } = commonest;

  return (
    <div className={styles.note}>
      <h3>{t('coach.progress.commonest')}</h3>
      <p>
        <strong>{t(`coach.mistakes.${kind}.name`)}</strong> {t('coach.progress.times', { count })}
      </p>
      {isOwn && (
        <>
          <p>{t(`coach.mistakes.${kind}.advice`)}</p>
          <ButtonLink to="/puzzles/mistakes">{t('coach.progress.retry')}</ButtonLink>
        </>
      )}
    </div>
  );
}

/** A player's accuracy over time, and their commonest kind of mistake. */
export function CoachProgress({ player }: { player: string }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const isOwn = usePlayer()?.id === player;
  const query = useQuery({
    queryKey: ['progress', player],
    queryFn: () => call((api) => api('GET /coach/progress', { query: { player } })),
    refetchInterval: ({ state }) => (state.data?.waiting ? askAgainMs : false),
    gcTime: 0,
  });
  const context = isOwn ? 'own' : undefined;

  return (
    <Panel title={t('coach.progress.title')}>
      <p>{t('coach.progress.note', { context })}</p>
      <Loaded query={query}>
        {({ games, mistakes, waiting }) => (
          <>
            {games.length > 0 && (
              <div className={styles.progress}>
                <AccuracyChart games={games} />
                <Commonest mistakes={mistakes} isOwn={isOwn} />
              </div>
            )}
            {waiting > 0 && <p role="status">{t('coach.progress.waiting', { count: waiting })}</p>}
            {games.length + waiting === 0 && <Empty>{t('coach.progress.none', { context })}</Empty>}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
