import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { at } from '@reverse-hangman/shared/games/hashi/board';
import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import { useId, useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTime } from '../../../platform/i18n/format';
import { shapeName } from '../../../play/board-shape';
import { ReplayControls, usePlayhead } from '../../../play/replay/controls';
import type { Frame, ReplayScreenProps, Turn } from '../../../play/replay/frames';
import { markerOf, seatName } from '../../../play/seats';
import { Stage } from '../../../play/stage';
import { ButtonLink } from '../../../ui/button';
import ring from '../../../ui/options.module.css';
import { Board } from '../board/drawing';
import { boardPath } from '../number';
import { chaptersOf, commentOn, countsAt, paceOf } from './moves';
import styles from './replay.module.css';

interface RacerPickerProps {
  game: GameOf<'hashi'>;
  followed: Seat;
  onFollow: (seat: Seat) => void;
}

/** How far everybody is, and the choice of whose board is shown. */
function RacerPicker({ game, followed, onFollow }: RacerPickerProps): ReactNode {
  const { t } = useTranslation();
  const name = useId();
  return (
    <fieldset className={styles.racers}>
      <legend>{t('hashi.replay.follow')}</legend>
      {game.view.racers.map(({ status, progress, timeMs, place }, seat) => (
        <label key={seat} data-seat={markerOf(seat)}>
          <input
            type="radio"
            className={ring.ring}
            name={name}
            checked={seat === followed}
            onChange={() => onFollow(seat)}
          />
          <span>
            {place !== null && game.result?.reason !== 'called-off' && `${place}. `}
            {seatName(t, game, seat)}
          </span>{' '}
          <small>
            {timeMs === null
              ? t(status === 'resigned' ? 'hashi.replay.gaveUp' : 'hashi.replay.progress', {
                  progress,
                })
              : formatTime(timeMs)}
          </small>
          <i style={{ width: `${progress}%` }} />
        </label>
      ))}
    </fieldset>
  );
}

const hintPauseMs = 1800;

function elapsedAt({ game: { view }, turn, before }: Frame<'hashi'>): number {
  // Who gives up during a pause does so with the clock stopped.
  const stoppedAt = turn?.move.type === 'resume' ? null : before.pausedAt;
  return turn && view.beganAt ? Date.parse(stoppedAt ?? turn.at) - Date.parse(view.beganAt) : 0;
}

/** Highlights the pair that a move was about. */
function Highlight({ move }: Pick<Turn<'hashi'>, 'move'>): ReactNode {
  if (move.type !== 'bridge') return null;
  return <path className={styles.highlight} d={`M${move.from.join(' ')}L${move.to.join(' ')}`} />;
}

export default function GameReplay({ frames }: ReplayScreenProps<'hashi'>): ReactNode {
  const { t } = useTranslation();
  const last = frames.length - 1;
  // A race opens without its board.
  const { view: end, yourSeats, result, seats } = at(frames, last).game;
  const layout = useMemo(() => layoutOf(end), [end]);
  const [seat, follow] = useState(yourSeats[0] ?? result?.winners[0] ?? 0);
  const chapters = useMemo(() => chaptersOf(t, frames, seat), [t, frames, seat]);

  const { pauseMs, stride } = paceOf(last);
  const playhead = usePlayhead(
    last,
    (position) =>
      stride === 1 && frames[position]?.turn?.move.type === 'hint' ? hintPauseMs : pauseMs,
    stride,
  );
  const frame = at(frames, playhead.position);
  const { game, turn } = frame;
  const isRace = seats.length > 1;

  const header = (
    <p className={styles.facts}>
      <span>{shapeName(t, end)}</span> <b>{formatTime(elapsedAt(frame))}</b>{' '}
      {!isRace && <span>{t('hashi.replay.hints', { count: game.view.hints })}</span>}
    </p>
  );

  return (
    <>
      <div className={styles.replay} data-race={isRace}>
        <Stage
          title={t('replay.of', { kind: t('kinds.hashi') })}
          header={header}
          prompt={commentOn(t, frame)}
          seat={turn && markerOf(turn.seat)}
          drawing={
            <div data-seat={markerOf(seat)}>
              <Board layout={layout} counts={countsAt(layout, frames, seat, playhead.position)}>
                {turn?.seat === seat && <Highlight move={turn.move} />}
              </Board>
            </div>
          }
        >
          {isRace && <RacerPicker game={game} followed={seat} onFollow={follow} />}
        </Stage>
      </div>
      <ReplayControls playhead={playhead} chapters={chapters}>
        {end.boardId && (
          <ButtonLink look="quiet" to={boardPath(end)}>
            {t('hashi.start.import.play')}
          </ButtonLink>
        )}
      </ReplayControls>
    </>
  );
}
