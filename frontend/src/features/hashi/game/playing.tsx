import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBench } from '../../../hashi/bench/use-bench';
import { useSend } from '../../../hashi/use-send';
import { useHand } from '../../../hashi/worktop/use-hand';
import { Worktop } from '../../../hashi/worktop/worktop';
import { useLiveGame } from '../../../online/use-live-game';
import { Button } from '../../../ui/button';
import { Problem } from '../../../ui/notices';
import { Spoken } from '../../../ui/spoken';
import styles from './game.module.css';
import { GiveUp } from './give-up';
import { HintNote } from './hint/hint-note';
import { sentenceOf } from './hint/sentences';
import { Spotlight } from './hint/spotlight';
import { useHint } from './hint/use-hint';
import { Share } from './share';

export function Playing({ game }: { game: GameOf<'hashi'> }): ReactNode {
  const { t } = useTranslation();
  const { id, view, version } = game;
  const bench = useBench({ view, version, storageKey: id, send: useSend(id) });
  const hand = useHand(bench);
  const hinting = useHint(game, bench);
  const board = useRef<HTMLDivElement>(null);
  // Brings the moves of another tab or device, and the server's time.
  useLiveGame(game);

  const { lesson, problem } = hinting;
  const sentence = lesson && sentenceOf(t, bench.layout, bench.position.counts, lesson.point);

  function closeHint(): void {
    hinting.dismiss();
    board.current?.querySelector<SVGElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  return (
    <>
      <div ref={board} className={styles.board}>
        <Worktop bench={bench} hand={hand} attention={lesson?.point.spots}>
          {lesson && <Spotlight layout={bench.layout} lesson={lesson} />}
        </Worktop>
      </div>
      <div className={styles.side}>
        <Spoken role="status">{sentence}</Spoken>
        {lesson && (
          <HintNote
            lesson={lesson}
            onTurn={hinting.turnTo}
            onClose={closeHint}
            onApply={() => {
              hand.play(lesson.step);
              closeHint();
            }}
          >
            {sentence}
          </HintNote>
        )}
        <div className={styles.actions} hidden={Boolean(lesson)}>
          {!game.daily && (
            <Button busy={hinting.thinking} onClick={hinting.ask}>
              {t('hashi.hint.ask')}
            </Button>
          )}
          {!game.daily && <Share boardId={view.boardId} />}
          <GiveUp game={game} />
        </div>
        {problem === 'invalid-board' && <p role="alert">{t('hashi.hint.gaveUp')}</p>}
        {problem && problem !== 'invalid-board' && <Problem code={problem} />}
      </div>
    </>
  );
}
