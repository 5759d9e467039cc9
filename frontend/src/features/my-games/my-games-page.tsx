import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../api/use-connection';
import { resultText, seatsHeldBy } from '../../play/seats';
import { Button, ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Loaded } from '../../ui/loaded';
import { Empty } from '../../ui/notices';
import { Page } from '../../ui/page';
import { GameCard } from './game-card';
import styles from './my-games.module.css';
import { useFinishedGames, useOpenGames, type GameList } from './queries';

interface ShelfProps<Item> {
  title: string;
  empty: string;
  list: GameList<Item>;
  children: (game: Item) => ReactNode;
}

function Shelf<Item extends { id: string }>({
  title,
  empty,
  list,
  children,
}: ShelfProps<Item>): ReactNode {
  const { t } = useTranslation();
  return (
    <section aria-label={title} className={styles.shelf}>
      <h2>{title}</h2>
      <Loaded query={list}>
        {(games) =>
          games.length === 0 ? (
            <Empty>{empty}</Empty>
          ) : (
            <ul>
              {games.map((game) => (
                <li key={game.id}>{children(game)}</li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {list.hasNextPage && (
        <ButtonRow>
          <Button busy={list.isFetchingNextPage} onClick={() => void list.fetchNextPage()}>
            {t('site.more')}
          </Button>
        </ButtonRow>
      )}
    </section>
  );
}

export default function MyGamesPage(): ReactNode {
  const { t } = useTranslation();
  const player = usePlayer();
  const open = useOpenGames();
  const finished = useFinishedGames();

  if (!player) {
    return (
      <Page title={t('myGames.title')} intro={t('myGames.none')}>
        <ButtonRow>
          <ButtonLink look="filled" to="/">
            {t('site.play')}
          </ButtonLink>
        </ButtonRow>
      </Page>
    );
  }
  return (
    <Page title={t('myGames.title')}>
      <Shelf title={t('myGames.open')} empty={t('myGames.noneOpen')} list={open}>
        {(game) => <GameCard game={game} headline={t('myGames.resume')} />}
      </Shelf>
      <Shelf title={t('myGames.finished')} empty={t('myGames.noneFinished')} list={finished}>
        {(game) => {
          const seating = { ...game, yourSeats: seatsHeldBy(game.seats, player.id) };
          const headline = resultText(t, seating, game.result);
          return <GameCard game={game} headline={headline} score={game.score} />;
        }}
      </Shelf>
    </Page>
  );
}
