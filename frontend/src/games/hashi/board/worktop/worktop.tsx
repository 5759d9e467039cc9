import { at } from '@reverse-hangman/shared/games/hashi/board';
import { useEffect, useEffectEvent, useId, useRef, useState } from 'react';
import type { FocusEvent, MouseEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMediaQuery } from '../../../../ui/use-media-query';
import type { Bench } from '../bench/use-bench';
import { Drawing } from '../drawing/drawing';
import { endsOf, viewBoxOf, type Spot } from '../drawing/geometry';
import { useCamera } from '../input/use-camera';
import { useKeys } from '../input/use-keys';
import {
  comfortableCell,
  isOfDevice,
  smallestTouchedCell,
  usePointers,
} from '../input/use-pointers';
import { Guides } from './guides';
import { Help } from './help';
import { IslandButtons } from './island-buttons';
import { Remarks } from './remarks';
import { ToolButton, Tools, ZoomButtons } from './tools';
import type { Hand } from './use-hand';
import styles from './worktop.module.css';

interface WorktopProps {
  bench: Bench;
  hand: Hand;
  /** Brought into view whenever it, or the size of the frame, changes. */
  attention?: readonly Spot[];
  /** Drawn under the bridges, in cells. */
  children?: ReactNode;
}

const islandOf = ({ target }: FocusEvent | MouseEvent): number | undefined =>
  target instanceof SVGElement && target.dataset.island ? Number(target.dataset.island) : undefined;

/** A bench as the player sees it: the board, a line of remarks, and the tools. */
export function Worktop({ bench, hand, attention, children }: WorktopProps): ReactNode {
  const { t } = useTranslation();
  const { layout, position } = bench;
  const frame = useRef<HTMLDivElement>(null);
  const lastPress = useRef(-Infinity);
  const tipId = useId();
  const [helping, setHelping] = useState(false);
  const [byKeyboard, setByKeyboard] = useState(false);
  const lens = useCamera(layout, frame);
  const [pointers, preview] = usePointers(lens, hand);
  const onKeyDown = useKeys(lens, hand, () => setHelping(true));

  const attend = useEffectEvent((spots: readonly Spot[]) =>
    lens.show(spots, lens.scale < smallestTouchedCell ? comfortableCell : 0),
  );
  useEffect(() => attention && attend(attention), [attention, lens.frame]);

  const reveal = useEffectEvent((pairs: number[]) =>
    lens.show(pairs.flatMap((pair) => endsOf(layout, pair))),
  );
  const travelled = hand.outcome?.travelled;
  useEffect(() => travelled && reveal(travelled), [travelled]);

  function onFocus(event: FocusEvent): void {
    const island = islandOf(event);
    if (island === undefined) return;
    hand.moveTo(island);
    if (!event.target.matches(':focus-visible')) return;
    setByKeyboard(true);
    lens.show([at(layout.islands, island)]);
  }

  /** A click without a press of its own is a screen reader's. */
  function onClick(event: MouseEvent): void {
    const island = islandOf(event);
    if (island !== undefined && event.timeStamp - lastPress.current > 500)
      hand.act({ at: 'island', island }, hand.tool);
  }

  const isEmpty = position.marks.length === 0 && position.counts.every((count) => count === 0);
  const isFar = useMediaQuery('(pointer: coarse)') && lens.scale < smallestTouchedCell;
  const isMarking = hand.tool === 'mark';
  return (
    <div className={styles.worktop}>
      <div
        ref={frame}
        role="application"
        aria-label={t('hashi.board.name', {
          size: `${layout.width}×${layout.height}`,
          islands: layout.islands.length,
        })}
        aria-describedby={tipId}
        className={styles.frame}
        data-zoomed={lens.canZoomOut}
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
        <svg role="none" viewBox={viewBoxOf(lens.view)}>
          {children}
          <Guides hand={hand} preview={preview} />
          <Drawing layout={layout} counts={position.counts} marks={position.marks} />
          <IslandButtons layout={layout} position={position} cursor={hand.cursor} />
        </svg>
      </div>
      <p id={tipId} hidden>
        {t('hashi.board.tips.keys')}
      </p>
      <Remarks bench={bench} hand={hand} means={byKeyboard ? 'keys' : isFar ? 'far' : 'pointer'} />
      <Tools>
        <ToolButton name="undo" idle={!bench.canUndo} onClick={hand.undo} />
        <ToolButton name="redo" idle={!bench.canRedo} onClick={hand.redo} />
        <ToolButton
          name="mark"
          pressed={isMarking}
          onClick={() => hand.setTool(isMarking ? 'bridge' : 'mark')}
        />
        <ToolButton name="restart" idle={isEmpty} onClick={hand.restart} />
        <ZoomButtons lens={lens} />
        <ToolButton name="help" onClick={() => setHelping(true)} />
      </Tools>
      <Help open={helping} onClose={() => setHelping(false)} />
    </div>
  );
}
