import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Stage } from '../../../play/stage';
import type { Frame, ReplayScreenProps } from '../../../play/replay/frames';
import { Transport } from '../../../play/replay/transport';
import { usePlayhead } from '../../../play/replay/use-playhead';
import { storedValue } from '../../../platform/storage/stored-value';
import { useStored } from '../../../platform/storage/use-stored';
import { Toggle } from '../../../ui/toggle';
import { Board } from '../board/board';
import { Tried } from '../board/tried';
import { Boxes } from '../boxes/boxes';
import { Find } from '../boxes/find';
import { Drawing } from '../drawing/drawing';
import { Ending } from '../game/ending';
import { Header } from '../game/header';
import { standingText } from '../game/narration';
import { Scene } from '../villain/scene';
import { readingMs, speechIn } from '../villain/speech';
import { ThinkingPanel, ThinkingSwitch } from '../villain/thinking';
import { commentaryOn } from './commentary';

const pencil = storedValue<boolean>('localStorage', 'replay-pencil');

export default function GameReplay({ frames }: ReplayScreenProps<'hangman'>): ReactNode {
  const { t } = useTranslation();
  const frameAt = (position: number): Frame<'hangman'> => frames[position] ?? frames[0];
  const playhead = usePlayhead(frames.length - 1, (position) => {
    const { game, turn } = frameAt(position);
    const said = speechIn(t, game);
    return said ? readingMs(said) : turn?.move.type === 'box' ? 4000 : 1400;
  });
  const pencilled = useStored(pencil) ?? false;

  const frame = frameAt(playhead.position);
  const { game, turn } = frame;
  const { view } = game;
  const speech = speechIn(t, game);
  const opening = turn?.move.type === 'box' ? view.opened : null;
  // Whoever challenged the villain saw the word all along.
  const secret = pencilled || speech ? frameAt(playhead.last).game.view.word : null;

  function picture(): ReactNode {
    if (speech) return <Scene speech={speech} view={view} />;
    return opening || view.phase === 'boxes' ? (
      <Boxes opening={opening} />
    ) : (
      <Drawing view={view} />
    );
  }

  return (
    <>
      <Stage
        title={t('replay.of', { kind: t('kinds.hangman') })}
        header={<Header game={game} />}
        prompt={commentaryOn(t, frame)}
        seat={turn?.seat}
        announcement={`${playhead.playing ? '' : standingText(t, view)} ${speech?.line ?? ''}`.trim()}
        drawing={picture()}
      >
        {view.phase === 'over' ? (
          <Ending game={game} />
        ) : (
          view.phase !== 'choosing' && (
            <Board view={view} secret={secret ?? undefined} opening={opening} />
          )
        )}
        {opening ? <Find opening={opening} /> : <Tried view={view} />}
        {speech && view.phase === 'guessing' && <ThinkingPanel view={view} />}
      </Stage>
      <Transport playhead={playhead}>
        {speech ? (
          <ThinkingSwitch />
        ) : (
          <Toggle label={t('replay.pencil')} on={pencilled} toggle={() => pencil.set(!pencilled)} />
        )}
      </Transport>
    </>
  );
}
