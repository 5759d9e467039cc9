import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePages } from '../../api/use-pages';
import { FinishedGameCard, OpenGameCard } from '../../play/game-card';
import { useOpenGames } from '../../play/use-open-games';
import { ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Shelf } from '../../ui/shelf';
import { OwnPage } from './own-page';

function Shelves({ player }: { player: string }): ReactNode {
  const { t } = useTranslation();
  const open = useOpenGames();
  const finished = usePages(['finished-games', player], (api, query) =>
    api.listHistory({ ...query, player }),
  );

  return (
    <>
      <ButtonRow>
        <ButtonLink to="/my-record">{t('record.link')}</ButtonLink>
      </ButtonRow>
      <Shelf title={t('myGames.open')} empty={t('myGames.noneOpen')} list={open}>
        {(game) => <OpenGameCard game={game} playerId={player} />}
      </Shelf>
      <Shelf title={t('myGames.finished')} empty={t('myGames.noneFinished')} list={finished}>
        {(game) => <FinishedGameCard game={game} playerId={player} />}
      </Shelf>
    </>
  );
}

export default function MyGamesPage(): ReactNode {
  const { t } = useTranslation();
  return <OwnPage title={t('myGames.title')}>{(player) => <Shelves player={player} />}</OwnPage>;
}
