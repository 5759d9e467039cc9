import type {
  FinishedRoundView,
  TiebreakView,
  TiebreakMove,
} from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../../platform/api/use-connection';
import { isolate } from '../../../platform/i18n/format';
import { nameOf } from '../../../play/players/names';
import { about, seatName, seatToPlay, yourTeam, type Seating } from '../../../play/seats';
import { MoveTrouble } from '../../../play/trouble';
import { useSend } from '../../../play/use-game';
import { asSeenBy, championsOf, standInFor, type MatchTable } from '../match/match';
import styles from './tiebreak.module.css';
import { tiebreakOf, tiebreakWinner } from './tiebreaks';

/** Who plays the tiebreak for each team. Two single players need none of it. */
function ChampionPicker({ table: { game, play } }: { table: MatchTable }): ReactNode {
  const { t } = useTranslation();
  const champions = championsOf(game);
  const seat = seatToPlay(game);

  if (game.seats.every(({ players }) => players.length <= 1)) return null;
  if (seat !== undefined && !champions[seat]) {
    return (
      <div role="group" aria-label={t('champions.pick')} className={styles.champions}>
        <p aria-hidden>{t('champions.pick')}</p>
        {yourTeam(game).map((player) => (
          <button
            key={player.id}
            type="button"
            onClick={() => play({ type: 'champion', playerId: player.id })}
          >
            <bdi>{nameOf(t, player)}</bdi>
          </button>
        ))}
      </div>
    );
  }
  const [first, second] = champions.map((champion, index) =>
    champion ? isolate(nameOf(t, champion)) : seatName(t, game, index),
  );
  return (
    <div className={styles.champions}>
      <p>{t('champions.pairing', { first, second })}</p>
    </div>
  );
}

interface TiebreakProps {
  table: MatchTable;
  tiebreak: TiebreakView;
}

/** A tiebreak that takes the keyboard's place. */
export function TiebreakBoard({ table, tiebreak }: TiebreakProps): ReactNode {
  const { game, play, pending } = table;
  const playerId = usePlayer()?.id;
  const { Board } = tiebreakOf(tiebreak);
  if (!Board) return null;

  return (
    <>
      <ChampionPicker table={table} />
      <Board
        game={asSeenBy(game, playerId)}
        kind={tiebreak.kind}
        view={tiebreak.view}
        sent={pending.flatMap((one) => (one.type === 'tiebreak' ? [one.move] : []))}
        plays={game.yourSeats.length > 0 && !standInFor(game, playerId)}
        onMove={(move, seat) => play({ type: 'tiebreak', move: move as TiebreakMove, seat })}
      />
    </>
  );
}

/** A race, which takes the whole screen. */
export function TiebreakScreen({ table, tiebreak }: TiebreakProps): ReactNode {
  const { t } = useTranslation();
  const { game } = table;
  const send = useSend(game, game.turn);
  const { guesser, round } = game.view;
  const [seat] = game.yourSeats;
  const champion = standInFor(game, usePlayer()?.id);
  const plays = seat !== undefined && !champion;
  const { Screen } = tiebreakOf(tiebreak);

  function stake(): string {
    if (champion) return t('champions.standIn', { name: isolate(nameOf(t, champion)) });
    if (seat === undefined)
      return t('hashi.tiebreak.stake', { name: about(t, game, guesser).name });
    return t(seat === guesser ? 'hashi.tiebreak.save' : 'hashi.tiebreak.hang');
  }

  if (!Screen) return null;
  return (
    <Screen
      game={game}
      view={tiebreak.view}
      prompt={t('prompt.tiebreak', { task: stake() })}
      seat={seat ?? guesser}
      storageKey={`${game.id}:${round}`}
      send={
        plays
          ? (move, key) => send({ type: 'tiebreak', move: move as TiebreakMove }, key)
          : undefined
      }
      onResign={table.resign}
      aside={<ChampionPicker table={table} />}
    >
      <MoveTrouble delay={table.delay} refused={table.refused} />
    </Screen>
  );
}

interface TiebreakSoFarProps {
  game: Seating;
  tiebreak: TiebreakView;
  /** The round, once it is over. */
  ended: FinishedRoundView | undefined;
}

export function TiebreakSoFar({ game, tiebreak, ended }: TiebreakSoFarProps): ReactNode {
  const { Summary } = tiebreakOf(tiebreak);
  return (
    <Suspense>
      <Summary game={game} view={tiebreak.view} winner={ended && tiebreakWinner(ended)} />
    </Suspense>
  );
}
