import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../../platform/i18n/isolate';
import { seatName, seatToPlay, yourTeam } from '../../../play/seats';
import { championsOf } from '../match/champions';
import type { MatchTable } from '../match/match';
import styles from './tiebreak.module.css';

/** Who plays the tiebreak for each team. Two single players need none of it. */
export function ChampionPicker({ table: { game, play } }: { table: MatchTable }): ReactNode {
  const { t } = useTranslation();
  const champions = championsOf(game);
  const seat = seatToPlay(game);

  if (game.seats.every(({ players }) => players.length <= 1)) return null;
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
