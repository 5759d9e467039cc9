import type { TournamentOutline } from '@reverse-hangman/shared/contracts/tournament';
import type { PublicGame } from '@reverse-hangman/shared/contracts/watch';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePages, type Pages } from '../../platform/api/queries';
import { usePlayer } from '../../platform/api/use-connection';
import { ButtonLink, ButtonRow } from '../../ui/button';
import { ShowMore } from '../../ui/cards';
import cards from '../../ui/cards.module.css';
import { Failure, Loaded } from '../../ui/notices';
import { Mascot, Narrow, Page } from '../../ui/page';
import { GameCard, TournamentCard } from './cards';
import styles from './watch.module.css';

const statuses = ['playing', 'waiting', 'over'];

/** Those that are being played, then those that begin soonest, then those that have ended. */
const tournamentsInOrder = (tournaments: TournamentOutline[]): TournamentOutline[] =>
  [...tournaments].sort(
    (one, other) =>
      statuses.indexOf(one.status) - statuses.indexOf(other.status) ||
      (one.status === 'waiting' ? one.startsAt.localeCompare(other.startsAt) : 0),
  );

/** The live ones first. */
const gamesInOrder = (games: PublicGame[]): PublicGame[] => [
  ...games.filter(({ days }) => !days),
  ...games.filter(({ days }) => days),
];

const keptFresh = { limit: 20, refetchMs: 5000 };

interface ShelfProps {
  title: string;
  list: Pages<unknown>;
  children: ReactNode[];
}

/** Without cards, it is left out. */
function Shelf({ title, list, children }: ShelfProps): ReactNode {
  if (children.length === 0) return null;
  return (
    <section aria-label={title} className={cards.list}>
      <h2>{title}</h2>
      <ul>{children}</ul>
      <ShowMore list={list} />
    </section>
  );
}

const tournamentItems = (tournaments: TournamentOutline[] = []): ReactNode[] =>
  tournamentsInOrder(tournaments).map((tournament) => (
    <li key={tournament.code}>
      <TournamentCard tournament={tournament} />
    </li>
  ));

function Quiet(): ReactNode {
  const { t } = useTranslation();
  return (
    <Narrow>
      <p className={styles.quiet}>{t('watch.quiet')}</p>
      <Mascot mood="waiting" />
    </Narrow>
  );
}

export default function WatchPage(): ReactNode {
  const { t } = useTranslation();
  const playerId = usePlayer()?.id;
  const tournaments = usePages(
    ['tournaments'],
    (api, query) => api('GET /tournaments', { query }),
    keptFresh,
  );
  const yours = usePages(
    ['tournaments', playerId],
    (api, query) => api('GET /tournaments', { query: { ...query, mine: true } }),
    { ...keptFresh, enabled: playerId !== undefined },
  );
  const games = usePages(
    ['public-games'],
    (api, query) => api('GET /public-games', { query }),
    keptFresh,
  );
  const others = tournaments.data?.filter(
    ({ code }) => !yours.data?.some((one) => one.code === code),
  );
  const hasOpenOne = yours.data?.some(({ status }) => status !== 'over') ?? false;
  const isQuiet = !hasOpenOne && others?.length === 0 && games.data?.length === 0;
  const trouble = games.failureReason ?? tournaments.failureReason ?? yours.failureReason;

  const yourShelf = (
    <Shelf title={t('watch.yours')} list={yours}>
      {tournamentItems(yours.data)}
    </Shelf>
  );
  return (
    <Page title={t('watch.title')} intro={t('watch.intro')}>
      {games.data && <Failure error={trouble} />}
      {hasOpenOne && yourShelf}
      <Shelf title={t('watch.tournaments')} list={tournaments}>
        {tournamentItems(others)}
      </Shelf>
      <Loaded query={games}>
        {(items) => (
          <Shelf title={t('watch.games')} list={games}>
            {gamesInOrder(items).map((game) => (
              <li key={game.id}>
                <GameCard game={game} />
              </li>
            ))}
          </Shelf>
        )}
      </Loaded>
      {isQuiet && <Quiet />}
      <ButtonRow>
        <ButtonLink look={isQuiet ? 'filled' : 'outlined'} to="/tournaments/new">
          {t('tournament.new.title')}
        </ButtonLink>
        {isQuiet && <ButtonLink to="/invite?open">{t('watch.invite')}</ButtonLink>}
      </ButtonRow>
      {!hasOpenOne && yourShelf}
    </Page>
  );
}
