import { isPassing } from '@reverse-hangman/shared/client/retry';
import { at } from '@reverse-hangman/shared/games/hashi/board';
import {
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  useRef,
  useState,
  type FocusEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { useTranslation } from 'react-i18next';
import { useMediaQuery } from '../../../platform/hooks';
import { useProblemText } from '../../../platform/i18n/format';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Spoken } from '../../../ui/notices';
import { Drawing } from '../board/drawing';
import { endsOf, viewBoxOf, type Spot } from '../board/geometry';
import { verdictOn } from '../board/narration';
import { useCamera } from '../input/use-camera';
import { useKeys } from '../input/use-keys';
import {
  comfortableCell,
  isOfDevice,
  smallestTouchedCell,
  usePointers,
} from '../input/use-pointers';
import { useEditor, type Editor, type EditorSource } from './editor';
import styles from './editor.module.css';
import { Guides, IslandButtons } from './overlays';
import { ToolButton, ToolIcon, Tools, ZoomButtons } from './tools';
import { useControls, type Controls } from './use-controls';

const topics = {
  pointer: ['build', 'mark', 'zoom'],
  keys: ['move', 'build', 'mark', 'undo', 'zoom', 'hint', 'pause'],
} as const;

function Help({ open, onClose }: { open: boolean; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const entry = (topic: (typeof topics.keys)[number], text: string): ReactNode => (
    <div key={topic}>
      <dt>{t(`hashi.tools.topics.${topic}`)}</dt>
      <dd>{text}</dd>
    </div>
  );
  return (
    <Dialog wide title={t('hashi.tools.help')} open={open} onClose={onClose}>
      {open && (
        <section className={styles.help} tabIndex={0} aria-label={t('hashi.tools.help')}>
          <p>{t('hashi.tools.goal')}</p>
          <h3>{t('hashi.tools.pointer.title')}</h3>
          <dl>{topics.pointer.map((topic) => entry(topic, t(`hashi.tools.pointer.${topic}`)))}</dl>
          <h3>{t('hashi.tools.keys.title')}</h3>
          <dl>{topics.keys.map((topic) => entry(topic, t(`hashi.tools.keys.${topic}`)))}</dl>
        </section>
      )}
    </Dialog>
  );
}

interface RemarksProps {
  editor: Editor;
  controls: Controls;
  /** How the board is being played. `far` is by a finger, on a board too small to be hit. */
  means: 'pointer' | 'keys' | 'far';
}

function Trouble({ editor: { trouble, flush } }: { editor: Editor }): ReactNode {
  const { t } = useTranslation();
  const problemText = useProblemText();
  if (!trouble || trouble === 'wrong-phase') return null;
  if (isPassing(trouble)) return t('hashi.board.offline');
  if (trouble === 'illegal-bridge') return t('hashi.board.overtaken');
  return (
    <>
      {problemText(trouble)}{' '}
      <Button look="quiet" onClick={() => void flush()}>
        {t('hashi.board.sendAgain')}
      </Button>
    </>
  );
}

/** The line under the board: a refusal, what is wrong, or else how to go on. */
function Remarks({ editor, controls, means }: RemarksProps): ReactNode {
  const { t } = useTranslation();
  const { layout, position, outcome, picked } = controls;
  const verdict = useMemo(() => verdictOn(t, layout, position), [t, layout, position]);
  const warning = outcome?.isRefusal ? outcome.text : !verdict?.isGood && !picked && verdict?.text;

  function advice(): string {
    if (picked) return t(`hashi.board.picked.${picked.tool}`);
    if (verdict) return verdict.text;
    if (controls.tool === 'mark') return t('hashi.board.tips.marking');
    if (editor.trouble) return '';
    if (means !== 'pointer') return t(`hashi.board.tips.${means}`);
    if (position.counts.some((count) => count > 0)) return '';
    return editor.canUndo ? t('hashi.board.tips.undo') : t('hashi.board.tips.pointer');
  }

  return (
    <div className={styles.remarks}>
      <Spoken role="status">
        <span key={outcome?.number}>{outcome?.text}</span>
      </Spoken>
      {warning ? (
        <p className={styles.warning}>
          <ToolIcon name="warning" />
          {warning}
        </p>
      ) : (
        <p>{advice()}</p>
      )}
      <p role="status" className={styles.trouble}>
        <Trouble editor={editor} />
      </p>
    </div>
  );
}

interface EditorViewProps {
  editor: Editor;
  controls: Controls;
  /** Brought into view whenever it, or the size of the frame, changes. */
  attention?: readonly Spot[];
  /** Drawn under the bridges, in cells. */
  children?: ReactNode;
}

const islandOf = ({ target }: FocusEvent | MouseEvent): number | undefined =>
  target instanceof SVGElement && target.dataset.island ? Number(target.dataset.island) : undefined;

/** An editor as the player sees it: the board, a line of remarks, and the tools. */
export function EditorView({ editor, controls, attention, children }: EditorViewProps): ReactNode {
  const { t } = useTranslation();
  const { layout, position } = editor;
  const frame = useRef<HTMLDivElement>(null);
  const lastPress = useRef(-Infinity);
  const tipId = useId();
  const [helping, setHelping] = useState(false);
  const [byKeyboard, setByKeyboard] = useState(false);
  const viewport = useCamera(layout, frame);
  const [pointers, preview] = usePointers(viewport, controls);
  const onKeyDown = useKeys(viewport, controls, () => setHelping(true));

  const attend = useEffectEvent((spots: readonly Spot[]) =>
    viewport.show(spots, viewport.scale < smallestTouchedCell ? comfortableCell : 0),
  );
  useEffect(() => attention && attend(attention), [attention, viewport.frame]);

  const reveal = useEffectEvent((pairs: number[]) =>
    viewport.show(pairs.flatMap((pair) => endsOf(layout, pair))),
  );
  const travelled = controls.outcome?.travelled;
  useEffect(() => travelled && reveal(travelled), [travelled]);

  function onFocus(event: FocusEvent): void {
    const island = islandOf(event);
    if (island === undefined) return;
    controls.moveTo(island);
    if (!event.target.matches(':focus-visible')) return;
    setByKeyboard(true);
    viewport.show([at(layout.islands, island)]);
  }

  /** A click without a press of its own is a screen reader's. */
  function onClick(event: MouseEvent): void {
    const island = islandOf(event);
    if (island !== undefined && event.timeStamp - lastPress.current > 500)
      controls.act({ at: 'island', island }, controls.tool);
  }

  const isEmpty = position.marks.length === 0 && position.counts.every((count) => count === 0);
  const isFar = useMediaQuery('(pointer: coarse)') && viewport.scale < smallestTouchedCell;
  const isMarking = controls.tool === 'mark';
  return (
    <div className={styles.editor}>
      <div
        ref={frame}
        role="application"
        aria-label={t('hashi.board.name', {
          size: `${layout.width}×${layout.height}`,
          islands: layout.islands.length,
        })}
        aria-describedby={tipId}
        className={styles.frame}
        data-zoomed={viewport.canZoomOut}
        data-aim={preview?.aim.at}
        {...pointers}
        onPointerUpCapture={(event) => {
          if (isOfDevice(event)) lastPress.current = event.timeStamp;
        }}
        onClick={onClick}
        onKeyDown={onKeyDown}
        onFocus={onFocus}
        onBlur={() => setByKeyboard(false)}
      >
        <svg role="none" viewBox={viewBoxOf(viewport.view)}>
          {children}
          <Guides controls={controls} preview={preview} />
          <Drawing layout={layout} counts={position.counts} marks={position.marks} />
          <IslandButtons layout={layout} position={position} cursor={controls.cursor} />
        </svg>
      </div>
      <p id={tipId} hidden>
        {t('hashi.board.tips.keys')}
      </p>
      <Remarks
        editor={editor}
        controls={controls}
        means={byKeyboard ? 'keys' : isFar ? 'far' : 'pointer'}
      />
      <Tools>
        <ToolButton name="undo" idle={!editor.canUndo} onClick={controls.undo} />
        <ToolButton name="redo" idle={!editor.canRedo} onClick={controls.redo} />
        <ToolButton
          name="mark"
          pressed={isMarking}
          onClick={() => controls.setTool(isMarking ? 'bridge' : 'mark')}
        />
        <ToolButton name="restart" idle={isEmpty} onClick={controls.restart} />
        <ZoomButtons viewport={viewport} />
        <ToolButton name="help" onClick={() => setHelping(true)} />
      </Tools>
      <Help open={helping} onClose={() => setHelping(false)} />
    </div>
  );
}

/**
 * The playable board with its tools. It fills a flex column, or a parent with a height, and is
 * bound to the first board that it is given. `useSend` makes its `send`.
 */
export function BoardEditor(source: EditorSource): ReactNode {
  const editor = useEditor(source);
  return <EditorView editor={editor} controls={useControls(editor)} />;
}
