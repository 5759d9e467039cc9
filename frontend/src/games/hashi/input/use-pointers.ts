import { useEffect, useRef, useState, type DOMAttributes, type PointerEvent } from 'react';
import { distance, type Spot } from '../board/geometry';
import type { Tool } from '../board/steps';
import type { Controls } from '../editor/use-controls';
import { aimOfDrag, aimOfTap, islandUnder, type Aim } from './aim';
import type { Viewport } from './use-camera';

/** What letting go, or a click, would do. */
export interface Preview {
  aim: Aim;
  tool: Tool;
  drag?: { island: number; to: Spot };
}

/** A pointer that is down and has no press pans the board. */
interface Press {
  stage: 'still' | 'dragging';
  start: Spot;
  tool: Tool;
  island: number | undefined;
  /** Whether the board is too small to be hit, so that a tap zooms in. */
  isFar: boolean;
}

const longPressMs = 450;
const slack = { mouse: 5, pen: 10, touch: 10 };
export const smallestTouchedCell = 15;
export const comfortableCell = 30;

/** A screen reader's press may come from none, and then counts as a click on an island. */
export const isOfDevice = ({ pointerType }: PointerEvent): boolean =>
  ['mouse', 'touch', 'pen'].includes(pointerType);

const middle = (one: Spot, other: Spot): Spot => ({
  x: (one.x + other.x) / 2,
  y: (one.y + other.y) / 2,
});

/** Taps, drags, long presses and pinches. Without controls, the board can only be looked at. */
export function usePointers(
  viewport: Viewport,
  controls?: Controls,
): [DOMAttributes<Element>, Preview | null] {
  const [preview, setPreview] = useState<Preview | null>(null);
  const points = useRef(new Map<number, Spot>());
  const press = useRef<Press>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  const aimAt = (point: Spot): Aim =>
    controls
      ? aimOfTap(controls.layout, controls.position, viewport.spotAt(point))
      : { at: 'nothing' };

  function callOff(): void {
    clearTimeout(timer.current);
    press.current = null;
    setPreview(null);
  }

  /** It marks a lane at once. From an island, what follows is a mark. */
  function onLongPress(held: Press): void {
    const aim = aimAt(held.start);
    if (aim.at === 'island') {
      press.current = { ...held, tool: 'mark' };
      setPreview({ aim, tool: 'mark' });
    } else if (aim.at === 'pair') {
      callOff();
      controls?.act(aim, 'mark');
    }
  }

  function onPointerDown(event: PointerEvent): void {
    if (!isOfDevice(event)) return;
    if (event.isPrimary) points.current.clear();
    const start = viewport.pointOf(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    points.current.set(event.pointerId, start);
    callOff();
    if (points.current.size > 1) return;

    const isFar = event.pointerType === 'touch' && viewport.scale < smallestTouchedCell;
    const plays = controls && !isFar && (event.button === 0 || event.button === 2);
    if (!plays && !isFar) return;
    const held: Press = {
      stage: 'still',
      start,
      tool: event.button === 2 || event.ctrlKey ? 'mark' : (controls?.tool ?? 'bridge'),
      island: plays ? islandUnder(controls.layout, viewport.spotAt(start)) : undefined,
      isFar,
    };
    press.current = held;
    if (!plays || event.pointerType === 'mouse') return;
    setPreview({ aim: aimAt(start), tool: held.tool });
    timer.current = setTimeout(onLongPress, longPressMs, held);
  }

  /** A press that wanders is a drag from its island, or else lets go of the water and pans. */
  function follow(held: Press, point: Spot, leeway: number): void {
    const { island, tool, stage, start } = held;
    if (stage === 'still' && distance(start, point) < leeway) return;
    clearTimeout(timer.current);
    const spot = viewport.spotAt(point);
    if (controls && island !== undefined) {
      if (islandUnder(controls.layout, spot) !== island)
        press.current = { ...held, stage: 'dragging' };
      setPreview({
        aim: aimOfDrag(controls.layout, island, spot),
        tool,
        drag: { island, to: spot },
      });
    } else if (viewport.canZoomOut || distance(start, point) > viewport.scale / 2) {
      callOff();
      viewport.carry(start, point);
    }
  }

  function onPointerMove(event: PointerEvent): void {
    const [last, point] = [points.current.get(event.pointerId), viewport.pointOf(event)];
    const other = [...points.current.values()].find((each) => each !== last);
    if (last) points.current.set(event.pointerId, point);

    if (!last) setPreview(controls ? { aim: aimAt(point), tool: controls.tool } : null);
    else if (other) {
      const factor = distance(point, other) / Math.max(1, distance(last, other));
      viewport.carry(middle(last, other), middle(point, other), factor);
    } else if (press.current) follow(press.current, point, slack[event.pointerType]);
    else viewport.carry(last, point);
  }

  function onPointerUp(event: PointerEvent): void {
    const [held, spot] = [press.current, viewport.spotAt(viewport.pointOf(event))];
    points.current.delete(event.pointerId);
    callOff();
    if (!held) return;
    if (held.isFar) viewport.carry(held.start, held.start, comfortableCell / viewport.scale);
    else if (held.stage === 'still') controls?.act(aimAt(held.start), held.tool);
    else if (held.island !== undefined)
      controls?.act(aimOfDrag(controls.layout, held.island, spot), held.tool);
  }

  return [
    {
      onPointerDown,
      onPointerMove,
      onPointerUp,
      onPointerCancel(event) {
        points.current.delete(event.pointerId);
        callOff();
      },
      onPointerLeave: () => setPreview(null),
      onContextMenu: (event) => controls && event.preventDefault(),
    },
    preview,
  ];
}
