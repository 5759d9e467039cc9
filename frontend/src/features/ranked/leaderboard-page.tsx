import type { LeaderboardEntry } from '@reverse-hangman/shared/contracts/ratings';
import { ladders, type Ladder } from '@reverse-hangman/shared/games/ranked';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { usePages } from '../../platform/api/queries';
import { usePlayer } from '../../platform/api/use-connection';
import { BotMark } from '../../play/players/bot-mark';
import { Face } from '../../play/players/face';
import { ButtonLink, ButtonRow } from '../../ui/button';
import { ShowMore } from '../../ui/cards';
import { Doodle } from '../../ui/icon';
import { Empty, Loaded } from '../../ui/notices';
import { Options } from '../../ui/options';
import { Mascot, Narrow, Page } from '../../ui/page';
import styles from './ranked.module.css';
import { pathFor } from './ranking';
import { RatingFigure } from './rating';

const steps = 3;

/** For the eye alone: the table below it says the same. */
function Podium({ entries }: { entries: LeaderboardEntry[] }): ReactNode {
  return (
    <div aria-hidden className={styles.podium}>
      {entries.slice(0, steps).map(({ id, name, bot, rank }, step) => (
        <div key={id} data-seat={step}>
          {rank === 1 && (
            <Doodle viewBox="0 0 32 18" className={styles.crown}>
              <path d="M5 16.5 2.5 4l8 6L16 1.5l5.5 8.5 8-6L27 16.5q-11-1.5-22 0Z" />
            </Doodle>
          )}
          <Face playerId={id} />
          <bdi>{name}</bdi>
          <BotMark player={{ bot }} />
          <b>{rank}</b>
        </div>
      ))}
    </div>
  );
}

const columns = ['rank', 'player', 'rating', 'games'] as const;

function Ranking({ entries, empty }: { entries: LeaderboardEntry[]; empty: string }): ReactNode {
  const { t } = useTranslation();
  const playerId = usePlayer()?.id;
  if (entries.length === 0) {
    return (
      <Narrow>
        <Empty>{empty}</Empty>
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
                <BotMark player={entry} />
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

interface Choice {
  kind: Ladder;
  bots: boolean;
}

/** The ladder that the address names, or else the people's of the main game. */
function useChoice(): [Choice, (choice: Choice) => void] {
  const [address, setAddress] = useSearchParams();
  const kind = ladders.find((one) => one === address.get('kind')) ?? ladders[0];
  return [
    { kind, bots: address.get('bots') === 'true' },
    (next) =>
      setAddress({ kind: next.kind, ...(next.bots && { bots: 'true' }) }, { replace: true }),
  ];
}

function Switches(): ReactNode {
  const { t } = useTranslation();
  const [choice, choose] = useChoice();
  return (
    <div className={styles.switches}>
      <Options
        legend={t('options.game')}
        values={ladders}
        value={choice.kind}
        labelOf={(kind) => t(kind === 'slow' ? 'ladders.slow' : `kinds.${kind}`)}
        onChange={(kind) => choose({ ...choice, kind })}
      />
      <Options
        legend={t('ladders.who')}
        values={[false, true]}
        value={choice.bots}
        labelOf={(bots) => t(bots ? 'ladders.bots' : 'ladders.people')}
        onChange={(bots) => choose({ ...choice, bots })}
      />
    </div>
  );
}

/** The queue takes no bots and no slow games. An invitation takes both, and needs nobody online. */
function WaysOn({ kind, bots }: Choice): ReactNode {
  const { t } = useTranslation();
  const hasQueue = !bots && kind !== 'slow';
  return (
    <ButtonRow>
      {hasQueue && (
        <ButtonLink look="filled" to={pathFor('/ranked', kind)}>
          {t('ranked.play')}
        </ButtonLink>
      )}
      <ButtonLink look={hasQueue ? 'quiet' : 'filled'} to="/invite">
        {t('ladders.invite')}
      </ButtonLink>
      {bots && (
        <ButtonLink look="quiet" to="/api-docs">
          {t('ladders.writeBot')}
        </ButtonLink>
      )}
    </ButtonRow>
  );
}

export default function LeaderboardPage(): ReactNode {
  const { t } = useTranslation();
  const [{ kind, bots }] = useChoice();
  const list = usePages(
    ['leaderboard', kind, bots],
    (api, query) => api('GET /leaderboards/:kind', { kind, query: { ...query, bots } }),
    { limit: 50 },
  );
  const context = bots ? 'bots' : undefined;
  const intro =
    kind === 'slow'
      ? t('ladders.slowIntro', { context })
      : t('leaderboard.intro', { kind: t(`kinds.${kind}`), context });
  const empty = t(kind === 'slow' && !bots ? 'ladders.slowEmpty' : 'leaderboard.empty', {
    context,
  });

  return (
    <Page title={t('leaderboard.title')} intro={intro}>
      <Switches />
      <Loaded query={list}>{(entries) => <Ranking entries={entries} empty={empty} />}</Loaded>
      <ShowMore list={list} />
      <WaysOn kind={kind} bots={bots} />
      {list.data?.length === 0 && (
        <Narrow>
          <Mascot mood="proud" />
        </Narrow>
      )}
    </Page>
  );
}
