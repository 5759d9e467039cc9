import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { at } from '@reverse-hangman/shared/games/hashi/board';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useBench } from '../board/bench/use-bench';
import { useArrowsToBoard } from '../board/input/use-arrows-to-board';
import { useSend } from '../../../play/use-game';
import { useHand } from '../board/worktop/use-hand';
import { Worktop } from '../board/worktop/worktop';
import { textPressed } from '../../../play/letters/typing';
import { useLiveGame } from '../../../play/online/use-live-game';
import { Button } from '../../../ui/button';
import { Alert, Problem } from '../../../ui/notices';
import { Spoken } from '../../../ui/spoken';
import { useKeyDown } from '../../../ui/use-key-down';
import { Share } from '../share';
import styles from './game.module.css';
import { GiveUp } from './give-up';
import { HintNote } from './hint/hint-note';
import { sentenceOf } from './hint/sentences';
import { Spotlight } from './hint/spotlight';
import { useHint, type Lesson } from './hint/use-hint';

export function Playing({ game }: { game: GameOf<'hashi'> }): ReactNode {
  const { t } = useTranslation();
  const { id, view, version } = game;
  const bench = useBench({ view, version, storageKey: id, send: useSend(game, game.turn) });
  const hand = useHand(bench);
  const hinting = useHint(game, bench);
  const board = useRef<HTMLDivElement>(null);
  const hintButton = useRef<HTMLButtonElement>(null);
  const askedFrom = useRef<'board' | 'button'>('button');
  // Brings the moves of another tab or device, and the server's time.
  useLiveGame(game);
  useArrowsToBoard();

  const { lesson, problem } = hinting;
  const sentence = lesson && sentenceOf(t, bench.layout, lesson.asked, lesson.point);

  function ask(from: 'board' | 'button'): void {
    askedFrom.current = from;
    hinting.ask();
  }
  useKeyDown((event) => {
    const mayAsk =
      !game.daily && !lesson && !hinting.thinking && event.target instanceof SVGElement;
    if (mayAsk && textPressed(event).toLowerCase() === 'h') ask('board');
  });

  /** Who puts a hint away wants to build it, so the keyboard goes to where it was. */
  function close({ point, step }: Lesson): void {
    const island = point.island ?? at(bench.layout.pairs, at(step, 0)[0]).from;
    hinting.dismiss();
    board.current
      ?.querySelector<SVGElement>(`[data-island="${island}"]`)
      ?.focus({ preventScroll: true });
  }

  function apply(learnt: Lesson): void {
    flushSync(() => {
      hand.play(learnt.step);
      close(learnt);
    });
    if (askedFrom.current === 'button') hintButton.current?.focus({ preventScroll: true });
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
            onClose={() => close(lesson)}
            onApply={() => apply(lesson)}
          >
            {sentence}
          </HintNote>
        )}
        <div className={styles.actions} hidden={Boolean(lesson)}>
          {!game.daily && (
            <Button
              ref={hintButton}
              busy={hinting.thinking}
              aria-keyshortcuts="H"
              onClick={() => ask('button')}
            >
              {t('hashi.hint.ask')}
            </Button>
          )}
          {!game.daily && <Share view={view} />}
          <GiveUp game={game} />
        </div>
        {!lesson && <p className={styles.goal}>{t('hashi.tools.goal')}</p>}
        {problem === 'invalid-board' && <Alert text={t('hashi.hint.gaveUp')} />}
        {problem && problem !== 'invalid-board' && <Problem code={problem} />}
      </div>
    </>
  );
}
