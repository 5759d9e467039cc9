import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCue, type Cue } from '../../../platform/sound';
import { PlayAgain } from '../../../play/play-again';
import { Leave } from '../../../play/resign';
import { needsYou, resultCue } from '../../../play/seats';
import type { Pacing } from '../../../play/table';
import type { TiebreakScreenProps } from '../../../play/tiebreak';
import { MoveTrouble } from '../../../play/trouble';
import { useSend } from '../../../play/use-game';
import { useGameTitle, useTable, type GameScreenProps } from '../../../play/use-table';
import { ButtonRow } from '../../../ui/button';
import { Confetti } from '../../../ui/confetti';
import { Spoken } from '../../../ui/notices';
import { Share } from '../share';
import { finishText, racePrompt } from './narration';
import { RaceBar, RaceBoard, RaceLayout } from './race-board';
import { Racers, Results } from './racers';
import { ShareResult } from './share-result';
import styles from './racers.module.css';

/** Tells a screen reader of each rival who is done, once. Mere progress is never read out. */
function Finishes({ game }: { game: GameOf<'hashi'> }): ReactNode {
  const { t } = useTranslation();
  return (
    <Spoken role="log" aria-label={t('hashi.race.finishes')}>
      {game.view.racers.map(
        (racer, seat) =>
          (racer.status === 'solved' || racer.status === 'resigned') &&
          !game.yourSeats.includes(seat) && (
            <span key={seat}>{`${finishText(t, game, seat, racer)} `}</span>
          ),
      )}
    </Spoken>
  );
}

function standingOf(game: GameOf<'hashi'>): [moment: string, cue: Cue | undefined] {
  const { view, result, yourSeats } = game;
  const yours = view.racers.find((_racer, seat) => yourSeats.includes(seat));
  if (yours?.status === 'solved') return ['solved', yours.place === 1 ? 'win' : 'good'];
  if (result) return ['over', resultCue(game, result)];
  return view.phase === 'playing' ? ['playing', 'turn'] : ['countdown', undefined];
}

/** The start, and the reader's own finish, which may come long before the race's end. */
function useRaceCues(game: GameOf<'hashi'>): void {
  useCue(...standingOf(game));
}

/** Takes the whole screen: a board needs the room of a drawing and a keyboard together. */
export function TiebreakScreen(props: TiebreakScreenProps<'hashi'>): ReactNode {
  const { game, view, send } = props;
  const { t } = useTranslation();
  return (
    <RaceLayout
      title={t('hashi.tiebreak.title')}
      bar={<RaceBar game={game} race={view} onResign={props.onResign} />}
      prompt={props.prompt}
      seat={props.seat}
      standings={<Racers game={game} racers={view.racers} />}
      actions={
        <div className={styles.aside}>
          {props.aside}
          {send && view.phase !== 'countdown' && <small>{t('hashi.tiebreak.rules')}</small>}
        </div>
      }
    >
      <RaceBoard
        key={props.storageKey}
        game={game}
        race={view}
        storageKey={props.storageKey}
        send={send}
      />
      {props.children}
    </RaceLayout>
  );
}

const pacing: Pacing<'hashi'> = { pauseAfter: () => 0 };

export default function RaceScreen({ loaded }: GameScreenProps<'hashi'>): ReactNode {
  const { t } = useTranslation();
  const table = useTable(loaded, pacing);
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
          <ShareResult game={game} />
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
    <RaceLayout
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
    </RaceLayout>
  );
}
