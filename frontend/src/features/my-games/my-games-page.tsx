import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../api/use-connection';
import { usePages } from '../../api/use-pages';
import { GameCard } from '../../play/game-card';
import { resultText, seatsHeldBy } from '../../play/seats';
import { useOpenGames } from '../../play/use-open-games';
import { ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Page } from '../../ui/page';
import { Shelf } from '../../ui/shelf';

function Shelves({ player }: { player: string }): ReactNode {
  const { t } = useTranslation();
  const open = useOpenGames();
  const finished = usePages(['finished-games', player], (api, query) =>
    api.listHistory({ ...query, player }),
  );

  return (
    <>
      <Shelf title={t('myGames.open')} empty={t('myGames.noneOpen')} list={open}>
        {(game) => <GameCard game={game} playerId={player} headline={t('myGames.resume')} />}
      </Shelf>
      <Shelf title={t('myGames.finished')} empty={t('myGames.noneFinished')} list={finished}>
        {(game) => {
          const seating = { ...game, yourSeats: seatsHeldBy(game.seats, player) };
          const headline = resultText(t, seating, game.result);
          return <GameCard game={game} playerId={player} headline={headline} score={game.score} />;
        }}
      </Shelf>
    </>
  );
}

export default function MyGamesPage(): ReactNode {
  const { t } = useTranslation();
  const player = usePlayer();

  return (
    <Page title={t('myGames.title')} intro={player ? undefined : t('myGames.none')}>
      {player ? (
        <Shelves player={player.id} />
      ) : (
        <ButtonRow>
          <ButtonLink look="filled" to="/">
            {t('site.play')}
          </ButtonLink>
        </ButtonRow>
      )}
    </Page>
  );
}
