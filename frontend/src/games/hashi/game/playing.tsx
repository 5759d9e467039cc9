import type { Game, GameOf } from '@reverse-hangman/shared/contracts/game';
import { at } from '@reverse-hangman/shared/games/hashi/board';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useKeyDown } from '../../../platform/hooks';
import { isOnDevice } from '../../../play/device/kept';
import { textPressed } from '../../../play/letters/typing';
import { useLiveGame } from '../../../play/online/use-live-game';
import { useSecondClickGuard } from '../../../play/tap-guard';
import { useSend } from '../../../play/use-game';
import { isDealt } from '../../../play/challenges/board';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { Alert, Problem, Spoken } from '../../../ui/notices';
import { useEditor } from '../editor/editor';
import { EditorView } from '../editor/editor-view';
import { useControls } from '../editor/use-controls';
import { useArrowsToBoard } from '../input/use-keys';
import { Share } from '../share';
import styles from './game.module.css';
import { HintNote, Spotlight, useHint, type OpenHint } from './hint';
import { sentenceOf } from './hint-points';
import { mayPause, PauseButton } from './pause';

function maySetBest(game: GameOf<'hashi'>): boolean {
  const { imported, hints, pauses } = game.view;
  return !isDealt(game) && !isOnDevice(game) && !imported && !hints && !pauses;
}

function GiveUp({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const send = useSend(game);
  const [asking, setAsking] = useState(false);
  const { mutate, isPending, error, reset } = useMutation({
    mutationFn: () => send({ type: 'resign' }),
  });
  const warning = game.daily ? 'hashi.game.giveUp.daily' : 'hashi.game.giveUp.text';

  function close(): void {
    setAsking(false);
    reset();
  }

  return (
    <>
      <Button look="quiet" onClick={() => setAsking(true)}>
        {t('hashi.game.giveUp.button')}
      </Button>
      <Confirm
        title={t('hashi.game.giveUp.title')}
        text={t(game.challenge ? 'challenge.giveUp' : warning)}
        action={t(isDealt(game) ? 'hashi.game.giveUp.button' : 'hashi.game.giveUp.confirm')}
        cancel={t('resign.cancel')}
        open={asking}
        busy={isPending}
        error={error}
        onConfirm={() => mutate()}
        onClose={close}
      />
    </>
  );
}

export function Playing({ game }: { game: GameOf<'hashi'> }): ReactNode {
  const { t } = useTranslation();
  const { id, view, version } = game;
  const editor = useEditor({ view, version, storageKey: id, send: useSend(game, game.turn) });
  const controls = useControls(editor);
  const hinting = useHint(game, editor);
  const board = useRef<HTMLDivElement>(null);
  const hintButton = useRef<HTMLButtonElement>(null);
  const askedFrom = useRef<'board' | 'button'>('button');
  const guard = useSecondClickGuard();
  // Brings the moves of another tab or device, and the server's time.
  useLiveGame(game);
  useArrowsToBoard();
  // The end of a pause takes away the button that had the focus.
  useEffect(() => {
    if (view.pauses && document.activeElement === document.body)
      board.current
        ?.querySelector<SVGElement>('[data-island][tabindex="0"]')
        ?.focus({ preventScroll: true });
  }, [view.pauses]);

  const { hint, problem } = hinting;
  const sentence = hint && sentenceOf(t, editor.layout, hint.asked, hint.point);

  function ask(from: 'board' | 'button'): void {
    askedFrom.current = from;
    hinting.ask();
  }
  useKeyDown((event) => {
    const mayAsk =
      !isDealt(game) && !hint && !hinting.thinking && event.target instanceof SVGElement;
    if (mayAsk && textPressed(event).toLowerCase() === 'h') ask('board');
  });

  /** Who puts a hint away wants to build it, so the keyboard goes to where it was. */
  function close({ point, step }: OpenHint): void {
    const island = point.island ?? at(editor.layout.pairs, at(step, 0)[0]).from;
    hinting.dismiss();
    board.current
      ?.querySelector<SVGElement>(`[data-island="${island}"]`)
      ?.focus({ preventScroll: true });
  }

  function apply(shown: OpenHint): void {
    flushSync(() => {
      controls.play(shown.step);
      close(shown);
    });
    if (askedFrom.current === 'button') hintButton.current?.focus({ preventScroll: true });
  }

  return (
    <>
      <div ref={board} className={styles.board}>
        <EditorView editor={editor} controls={controls} attention={hint?.point.spots}>
          {hint && <Spotlight layout={editor.layout} hint={hint} />}
        </EditorView>
      </div>
      <div className={styles.side}>
        <Spoken role="status">{sentence}</Spoken>
        {hint && (
          <HintNote
            hint={hint}
            onTurn={hinting.turnTo}
            onClose={() => close(hint)}
            onApply={() => apply(hint)}
          >
            {sentence}
          </HintNote>
        )}
        <div className={styles.actions} hidden={Boolean(hint)} onClickCapture={guard}>
          {!isDealt(game) && (
            <Button
              ref={hintButton}
              busy={hinting.thinking}
              aria-keyshortcuts="H"
              onClick={() => ask('button')}
            >
              {t('hashi.hint.ask')}
            </Button>
          )}
          {mayPause(game) && <PauseButton game={game} flush={editor.flush} />}
          {!isDealt(game) && <Share view={view} />}
          <GiveUp game={game} />
        </div>
        {!hint && maySetBest(game) && <p className={styles.cost}>{t('hashi.game.cost')}</p>}
        {!hint && <p className={styles.goal}>{t('hashi.tools.goal')}</p>}
        {problem === 'invalid-board' && <Alert text={t('hashi.hint.gaveUp')} />}
        {problem && problem !== 'invalid-board' && <Problem code={problem} />}
      </div>
    </>
  );
}
