import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../../platform/api/use-connection';
import { RaceBar } from '../../hashi/board/race/race-bar';
import { RaceBoard } from '../../hashi/board/race/race-board';
import { Racers } from '../../hashi/board/race/racers';
import type { RaceView } from '../../hashi/board/race/standing';
import { Track } from '../../hashi/board/race/track';
import { useSend } from '../../../play/use-game';
import { isolate } from '../../../platform/i18n/isolate';
import { MoveTrouble } from '../../../play/move-trouble';
import { about } from '../../../play/seats';
import { ChampionPicker } from '../tiebreak/champion-picker';
import { standInFor } from '../match/champions';
import type { MatchTable } from '../match/match';
import styles from './race.module.css';

interface RaceTiebreakProps {
  table: MatchTable;
  race: RaceView;
}

/** Takes the whole screen: a board needs the room of the drawing and the keyboard together. */
export default function RaceTiebreak({ table, race }: RaceTiebreakProps): ReactNode {
  const { t } = useTranslation();
  const { game } = table;
  const send = useSend(game, game.turn);
  const { guesser, round } = game.view;
  const [seat] = game.yourSeats;
  const champion = standInFor(game, usePlayer()?.id);
  const plays = seat !== undefined && !champion;

  function stake(): string {
    if (champion) return t('champions.standIn', { name: isolate(champion.name) });
    if (seat === undefined)
      return t('hashi.tiebreak.stake', { name: about(t, game, guesser).name });
    return t(seat === guesser ? 'hashi.tiebreak.save' : 'hashi.tiebreak.hang');
  }

  return (
    <Track
      title={t('hashi.tiebreak.title')}
      bar={<RaceBar game={game} race={race} onResign={table.resign} />}
      prompt={t('prompt.tiebreak', { task: stake() })}
      seat={seat ?? guesser}
      standings={<Racers game={game} racers={race.racers} />}
      actions={
        <div className={styles.aside}>
          <ChampionPicker table={table} />
          {plays && race.phase !== 'countdown' && <small>{t('hashi.tiebreak.rules')}</small>}
        </div>
      }
    >
      <RaceBoard
        key={round}
        game={game}
        race={race}
        storageKey={`${game.id}:${round}`}
        send={plays ? (move, key) => send({ type: 'tiebreak', move }, key) : undefined}
      />
      <MoveTrouble delay={table.delay} refused={table.refused} />
    </Track>
  );
}
