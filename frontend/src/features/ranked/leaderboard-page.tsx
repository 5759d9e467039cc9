import type { LeaderboardEntry } from '@reverse-hangman/shared/contracts/ratings';
import { rankedKinds } from '@reverse-hangman/shared/games/ranked';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { usePlayer } from '../../platform/api/use-connection';
import { usePages } from '../../platform/api/use-pages';
import { KindSwitch, useKind } from '../../play/kind-options';
import { ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Loaded } from '../../ui/loaded';
import { Mascot } from '../../ui/mascot';
import { Empty } from '../../ui/notices';
import { Page } from '../../ui/page';
import { Narrow } from '../../ui/panel';
import { ShowMore } from '../../ui/shelf';
import { Podium } from './podium';
import styles from './ranked.module.css';
import { pathFor } from './ranking';
import { RatingFigure } from './rating';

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
