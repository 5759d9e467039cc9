import type { TiebreakView } from '@reverse-hangman/shared/contracts/games/reverse-hangman';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../../api/use-connection';
import { isolate } from '../../../i18n/isolate';
import { seatName, seatToPlay, yourTeam } from '../../../play/seats';
import { Showdown } from '../../../showdown/showdown';
import { asSeenBy, championsOf, standInFor } from './champions';
import { GhostTiebreak } from './ghost-tiebreak';
import type { MatchTable } from './match';
import styles from './tiebreak.module.css';

function Champions({ table: { game, play } }: { table: MatchTable }): ReactNode {
  const { t } = useTranslation();
  const champions = championsOf(game);
  const seat = seatToPlay(game);

  if (seat !== undefined && !champions[seat]) {
    return (
      <div role="group" aria-label={t('champions.pick')} className={styles.champions}>
        <p aria-hidden>{t('champions.pick')}</p>
        {yourTeam(game).map(({ id, name }) => (
          <button key={id} type="button" onClick={() => play({ type: 'champion', playerId: id })}>
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
    );
  }
  const [first, second] = champions.map((champion, index) =>
    champion ? isolate(champion.name) : seatName(t, game, index),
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

export function Tiebreak({ table, tiebreak }: TiebreakProps): ReactNode {
  const { game, play, pending } = table;
  const playerId = usePlayer()?.id;
  const seen = asSeenBy(game, playerId);
  const plays = game.yourSeats.length > 0 && !standInFor(game, playerId);
  return (
    <>
      {game.seats.some(({ players }) => players.length > 1) && <Champions table={table} />}
      {tiebreak.kind === 'ghost' ? (
        <GhostTiebreak
          game={seen}
          view={tiebreak.view}
          narrated
          sent={pending.flatMap((one) =>
            one.type === 'tiebreak' && one.move.type === 'letter' ? [one.move.letter] : [],
          )}
          onLetter={
            plays
              ? (letter) => play({ type: 'tiebreak', move: { type: 'letter', letter } })
              : undefined
          }
        />
      ) : (
        <Showdown
          game={seen}
          {...tiebreak}
          onMove={(move, seat) => play({ type: 'tiebreak', move, seat })}
        />
      )}
    </>
  );
}
