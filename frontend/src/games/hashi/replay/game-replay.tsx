import { at } from '@reverse-hangman/shared/games/hashi/board';
import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Board } from '../board/board';
import { shapeName } from '../board/shape-name';
import { formatTime } from '../board/time';
import { Stage } from '../../../play/stage';
import type { Frame, ReplayScreenProps, Turn } from '../../../play/replay/frames';
import { Transport } from '../../../play/replay/transport';
import { usePlayhead } from '../../../play/replay/use-playhead';
import { ButtonLink } from '../../../ui/button';
import { chaptersOf, commentOn } from './commentary';
import { countsAt, paceOf } from './positions';
import { Racers } from './racers';
import styles from './replay.module.css';

const hintPauseMs = 1800;

function elapsedAt({ game: { view }, turn }: Frame<'hashi'>): number {
  return turn && view.beganAt ? Date.parse(turn.at) - Date.parse(view.beganAt) : 0;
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
          seat={turn && turn.seat % 4}
          drawing={
            <div data-seat={seat % 4}>
              <Board layout={layout} counts={countsAt(layout, frames, seat, playhead.position)}>
                {turn?.seat === seat && <Highlight move={turn.move} />}
              </Board>
            </div>
          }
        >
          {isRace && <Racers game={game} followed={seat} onFollow={follow} />}
        </Stage>
      </div>
      <Transport playhead={playhead} chapters={chapters}>
        {end.boardId && (
          <ButtonLink look="quiet" to={`/hashi/board/${end.boardId}`}>
            {t('hashi.start.import.play')}
          </ButtonLink>
        )}
      </Transport>
    </>
  );
}
