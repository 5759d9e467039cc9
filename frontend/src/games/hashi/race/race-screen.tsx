import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RaceBar } from '../board/race/race-bar';
import { RaceBoard } from '../board/race/race-board';
import { Racers } from '../board/race/racers';
import { Track } from '../board/race/track';
import { useSend } from '../../../play/use-game';
import { Leave } from '../../../play/leave';
import { MoveTrouble } from '../../../play/move-trouble';
import { PlayAgain } from '../../../play/play-again';
import { needsYou } from '../../../play/seats';
import type { Rhythm } from '../../../play/table';
import { useGameTitle } from '../../../play/use-game-title';
import { useTable, type GameScreenProps } from '../../../play/use-table';
import { ButtonRow } from '../../../ui/button-row';
import { Confetti } from '../../../ui/confetti';
import { Share } from '../share';
import { Finishes } from './finishes';
import { racePrompt } from './prompt';
import { Results } from './results';
import { useRaceCues } from './use-race-cues';

const rhythm: Rhythm<'hashi'> = { pauseAfter: () => 0 };

export default function RaceScreen({ loaded }: GameScreenProps<'hashi'>): ReactNode {
  const { t } = useTranslation();
  const table = useTable(loaded, rhythm);
  const { game } = table;
  const send = useSend(game, game.turn);
  const { view, result } = game;
  const [seat] = game.yourSeats;
  const isRacing = needsYou(game);
  const yours = seat === undefined ? undefined : view.racers[seat];
  useGameTitle(game, t('hashi.race.title'));
  useRaceCues(game);

  function actions(): ReactNode {
    if (result)
      return (
        <PlayAgain game={game} start="/hashi">
          <Share view={view} />
        </PlayAgain>
      );
    if (isRacing || seat === undefined) return null;
    return (
      <ButtonRow>
        <Leave roomCode={game.roomCode} />
      </ButtonRow>
    );
  }

  return (
    <Track
      title={t('hashi.race.title')}
      bar={<RaceBar game={game} race={view} onResign={table.resign} />}
      prompt={racePrompt(t, game)}
      seat={seat ?? result?.winners[0]}
      standings={result ? <Results game={game} /> : <Racers game={game} racers={view.racers} />}
      actions={actions()}
    >
      <RaceBoard game={game} race={view} storageKey={game.id} send={isRacing ? send : undefined} />
      {yours?.status === 'solved' && yours.place === 1 && <Confetti />}
      <Finishes game={game} />
      <MoveTrouble delay={table.delay} refused={table.refused} />
    </Track>
  );
}
