import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { isAccount } from '../../platform/api/connection';
import { usePlayer } from '../../platform/api/use-connection';
import { usePages } from '../../platform/api/use-pages';
import { FinishedGameCard, OpenGameCard } from '../../play/game-card';
import { useOpenGames } from '../../play/use-open-games';
import { signUpPath } from '../../play/players/paths';
import { recordKinds } from '../../play/stats/kinds';
import { ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Options } from '../../ui/options';
import { Shelf } from '../../ui/shelf';
import { OwnPage } from './own-page';

function Finished({ player }: { player: string }): ReactNode {
  const { t } = useTranslation();
  const [address, setAddress] = useSearchParams();
  const kind = recordKinds.find((one) => one === address.get('kind'));
  const games = usePages(['finished-games', player, kind], (api, query) =>
    api('GET /history', { query: { ...query, player, kind } }),
  );
  const isLong = games.hasNextPage || address.has('kind');

  return (
    <>
      {isLong && (
        <Options
          legend={t('myGames.show')}
          values={[null, ...recordKinds]}
          value={kind ?? null}
          labelOf={(one) => t(one ? `kinds.${one}` : 'myGames.all')}
          onChange={(one) => setAddress({ kind: one ?? 'all' }, { replace: true })}
        />
      )}
      <Shelf title={t('myGames.finished')} empty={t('myGames.noneFinished')} list={games}>
        {(game) => <FinishedGameCard game={game} playerId={player} />}
      </Shelf>
    </>
  );
}

function Shelves({ player }: { player: string }): ReactNode {
  const { t } = useTranslation();
  const isGuest = !isAccount(usePlayer());

  return (
    <>
      <ButtonRow>
        <ButtonLink to="/my-record">{t('record.link')}</ButtonLink>
      </ButtonRow>
      <Shelf title={t('myGames.open')} empty={t('myGames.noneOpen')} list={useOpenGames()}>
        {(game) => <OpenGameCard game={game} playerId={player} />}
      </Shelf>
      <Finished player={player} />
      {isGuest && (
        <ButtonRow>
          <ButtonLink look="quiet" to={signUpPath('/my-games')}>
            {t('myGames.keep')}
          </ButtonLink>
        </ButtonRow>
      )}
    </>
  );
}

export default function MyGamesPage(): ReactNode {
  const { t } = useTranslation();
  return <OwnPage title={t('myGames.title')}>{(player) => <Shelves player={player} />}</OwnPage>;
}
