import type { LeaderboardEntry } from '@reverse-hangman/shared/contracts/ratings';
import { rankedKinds } from '@reverse-hangman/shared/games/ranked';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { usePages } from '../../platform/api/queries';
import { usePlayer } from '../../platform/api/use-connection';
import { KindSwitch, useKind } from '../../play/kind-options';
import { Face } from '../../play/players/face';
import { ButtonLink, ButtonRow } from '../../ui/button';
import { ShowMore } from '../../ui/cards';
import { Doodle } from '../../ui/icon';
import { Empty, Loaded } from '../../ui/notices';
import { Mascot, Narrow, Page } from '../../ui/page';
import styles from './ranked.module.css';
import { pathFor } from './ranking';
import { RatingFigure } from './rating';

const steps = 3;

/** For the eye alone: the table below it says the same. */
function Podium({ entries }: { entries: LeaderboardEntry[] }): ReactNode {
  return (
    <div aria-hidden className={styles.podium}>
      {entries.slice(0, steps).map(({ id, name, rank }, step) => (
        <div key={id} data-seat={step}>
          {step === 0 && (
            <Doodle viewBox="0 0 32 18" className={styles.crown}>
              <path d="M5 16.5 2.5 4l8 6L16 1.5l5.5 8.5 8-6L27 16.5q-11-1.5-22 0Z" />
            </Doodle>
          )}
          <Face playerId={id} />
          <bdi>{name}</bdi>
          <b>{rank}</b>
        </div>
      ))}
    </div>
  );
}

const columns = ['rank', 'player', 'rating', 'games'] as const;

function Ranking({ entries }: { entries: LeaderboardEntry[] }): ReactNode {
  const { t } = useTranslation();
  const playerId = usePlayer()?.id;
  if (entries.length === 0) {
    return (
      <Narrow>
        <Mascot mood="proud" />
        <Empty>{t('leaderboard.empty')}</Empty>
      </Narrow>
    );
  }

  return (
    <>
      <Podium entries={entries} />
      <table className={styles.ranking}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {t(`leaderboard.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries.map((entry) => (
            <tr key={entry.id} aria-current={entry.id === playerId}>
              <td>{entry.rank}</td>
              <th scope="row">
                <Link to={`/players/${entry.id}`}>
                  <bdi>{entry.name}</bdi>
                </Link>
              </th>
              <td>
                <RatingFigure {...entry} />
              </td>
              <td>{entry.games}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {entries.some(({ provisional }) => provisional) && (
        <p className={styles.aside}>
          {t('ranked.provisionalNote')} {t('leaderboard.order')}
        </p>
      )}
    </>
  );
}

export default function LeaderboardPage(): ReactNode {
  const { t } = useTranslation();
  const kind = useKind(rankedKinds);
  const list = usePages(
    ['leaderboard', kind],
    (api, query) => api('GET /leaderboards/:kind', { kind, query }),
    {
      limit: 50,
    },
  );

  return (
    <Page
      title={t('leaderboard.title')}
      intro={t('leaderboard.intro', { kind: t(`kinds.${kind}`) })}
    >
      <KindSwitch kinds={rankedKinds} />
      <Loaded query={list}>{(entries) => <Ranking entries={entries} />}</Loaded>
      <ShowMore list={list} />
      <ButtonRow>
        <ButtonLink look="filled" to={pathFor('/ranked', kind)}>
          {t('ranked.play')}
        </ButtonLink>
      </ButtonRow>
    </Page>
  );
}
