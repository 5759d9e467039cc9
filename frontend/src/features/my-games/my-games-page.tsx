import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { isAccount } from '../../platform/api/connection';
import { usePages } from '../../platform/api/queries';
import { usePlayer } from '../../platform/api/use-connection';
import { FinishedGameCard, OpenGameCard } from '../../play/game-card';
import { useOpenGames } from '../../play/open-games';
import { signUpPath } from '../../play/players/paths';
import { useRefreshOnNotice } from '../../play/slow/use-refresh';
import { recordKinds } from '../../play/stats/use-stats';
import { ButtonLink, ButtonRow } from '../../ui/button';
import { CardList } from '../../ui/cards';
import { Options } from '../../ui/options';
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
      <CardList title={t('myGames.finished')} empty={t('myGames.noneFinished')} list={games}>
        {(game) => <FinishedGameCard game={game} playerId={player} />}
      </CardList>
    </>
  );
}

function GameLists({ player }: { player: string }): ReactNode {
  const { t } = useTranslation();
  const isGuest = !isAccount(usePlayer());
  useRefreshOnNotice(['open-games']);

  return (
    <>
      <ButtonRow>
        <ButtonLink look="quiet" to="/my-record">
          {t('record.title')}
        </ButtonLink>
        <ButtonLink look="quiet" to="/challenges">
          {t('challenge.list.title')}
        </ButtonLink>
        <ButtonLink look="quiet" to="/invitations">
          {t('invite.list.title')}
        </ButtonLink>
      </ButtonRow>
      <CardList title={t('myGames.open')} empty={t('myGames.noneOpen')} list={useOpenGames()}>
        {(game) => <OpenGameCard game={game} playerId={player} />}
      </CardList>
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
  return <OwnPage title={t('myGames.title')}>{(player) => <GameLists player={player} />}</OwnPage>;
}
