import type { Game } from '@reverse-hangman/shared/contracts/game';
import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import { countsOf } from '@reverse-hangman/shared/games/hashi/position';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SendMove } from '../bench/syncer';
import { useArrowsToBoard } from '../input/use-arrows-to-board';
import { Viewer } from '../viewer';
import { Workbench } from '../workbench';
import { Countdown } from './countdown';
import type { RaceView } from './standing';
import styles from './track.module.css';

function Still({ race }: { race: RaceView }): ReactNode {
  const { t } = useTranslation();
  const [layout] = useState(() => layoutOf(race));
  return (
    <>
      {race.solution && <h2 className={styles.caption}>{t('hashi.race.solution')}</h2>}
      <Viewer layout={layout} counts={countsOf(layout, race.solution ?? race.bridges)} />
    </>
  );
}

interface RaceBoardProps {
  game: Pick<Game, 'deadline' | 'version'>;
  race: RaceView;
  storageKey: string;
  /** Without it, the board is only looked at. */
  send: SendMove | undefined;
}

/** The countdown, then the board, and in the end its solution. */
export function RaceBoard({ game, race, storageKey, send }: RaceBoardProps): ReactNode {
  useArrowsToBoard();
  if (race.phase === 'countdown') return <Countdown deadline={game.deadline} />;
  if (!send) return <Still race={race} />;
  return <Workbench view={race} version={game.version} storageKey={storageKey} send={send} />;
}
