import type { Standing, Tournament } from '@reverse-hangman/shared/contracts/tournament';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { isolate } from '../../platform/i18n/format';
import { Face } from '../../play/players/face';
import { markerOfPlayer } from '../../play/players/marker';
import { nameOf } from '../../play/players/names';
import { PlayerName } from '../../play/players/player-name';
import { Results } from '../../play/standings/results';
import { Button, ButtonRow } from '../../ui/button';
import { Icon } from '../../ui/icon';
import { Empty, Failure } from '../../ui/notices';
import { Panel } from '../../ui/page';
import { GamesDialog } from './games-dialog';
import { Marks } from './marks';
import styles from './standings.module.css';
import { pathToWatch, rowsOf } from './tournament';
import { useResults } from './use-tournament';

const gamesOnSheet = 10;

/** The points of the latest games, as on a score sheet. */
function Sheet({ row: { games, gameCount } }: { row: Standing }): ReactNode {
  const { t } = useTranslation();
  const shown = games.slice(-gamesOnSheet);
  const points = shown.map((game) => game.points).join(', ');
  if (shown.length === 0) return null;
  return (
    <span role="img" aria-label={t('tournament.table.sheet', { points })} className={styles.sheet}>
      {gameCount > shown.length && '…'}
      {shown.map((game) => (
        <i key={game.gameId} data-outcome={game.outcome}>
          {game.points}
        </i>
      ))}
    </span>
  );
}

interface RowProps {
  tournament: Tournament;
  row: Standing;
  onOpen: () => void;
}

function Row({ tournament: { code, status, you }, row, onOpen }: RowProps): ReactNode {
  const { t } = useTranslation();
  const { player, gameId } = row;
  const watch = t('tournament.table.watch', { name: isolate(nameOf(t, player)) });
  const isYours = player.id === you?.player.id;

  return (
    <tr data-seat={markerOfPlayer(player)} aria-current={isYours}>
      <td>{status === 'waiting' ? '–' : row.place}</td>
      <th scope="row">
        <div>
          <Face playerId={player.id} away={row.paused && status !== 'over'} />
          <button type="button" aria-haspopup="dialog" onClick={onOpen}>
            <span>
              <PlayerName player={player} />
              {status !== 'over' && <Marks row={row} />}
            </span>
            <Sheet row={row} />
          </button>
          {gameId && !isYours && (
            <Link to={pathToWatch(code, gameId)} aria-label={watch} title={watch}>
              <Icon name="eye" />
            </Link>
          )}
        </div>
      </th>
      <td>{row.points}</td>
    </tr>
  );
}

/** The table. The reader's own row stays in sight while it scrolls. */
export function Standings({ tournament }: { tournament: Tournament }): ReactNode {
  const { t } = useTranslation();
  const [isWhole, setWhole] = useState(false);
  const [openId, setOpenId] = useState<string>();
  const results = useResults(tournament, isWhole);
  const rows = rowsOf(tournament, results.data ?? []);
  const hasMore = results.data ? results.hasNextPage : rows.length < tournament.playerCount;

  function showMore(): void {
    if (isWhole) void results.fetchNextPage();
    else setWhole(true);
  }

  return (
    <Panel title={t('tournament.players', { count: tournament.playerCount })}>
      {rows.length === 0 ? (
        <Empty>{t(`tournament.table.empty.${tournament.status}`)}</Empty>
      ) : (
        <Results className={styles.table}>
          {rows.map((row) => (
            <Row
              key={row.player.id}
              tournament={tournament}
              row={row}
              onOpen={() => setOpenId(row.player.id)}
            />
          ))}
        </Results>
      )}
      <Failure error={results.error ?? results.failureReason} />
      {hasMore && (
        <ButtonRow>
          <Button busy={results.isLoading || results.isFetchingNextPage} onClick={showMore}>
            {t('site.more')}
          </Button>
        </ButtonRow>
      )}
      <GamesDialog
        row={rows.find(({ player }) => player.id === openId)}
        onClose={() => setOpenId(undefined)}
      />
    </Panel>
  );
}
