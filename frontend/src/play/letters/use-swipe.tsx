import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { useRef, useState, type HTMLAttributes, type PointerEvent, type ReactNode } from 'react';
import { useTicking } from '../../platform/hooks';
import { Doodle } from '../../ui/icon';
import styles from './keyboard.module.css';

type Point = [x: number, y: number];

interface Stroke {
  /** From the keyboard's corner. */
  points: Point[];
  letters: Letter[];
  /** Until it has gone a key's width from its start, it is a tap by a hasty thumb. */
  isSwipe: boolean;
}

interface Swiping {
  /** For the element around the keys, each of which has a `data-letter`. */
  handlers: HTMLAttributes<HTMLElement>;
  touched: Letter[];
  trail: ReactNode;
}

/** A key is touched within this share of its size from its middle, so a cut corner is none. */
const reach = 0.4;
const stepPx = 4;

const pageScrolls = (): boolean =>
  document.documentElement.scrollHeight > innerHeight + 1 ||
  (window.visualViewport?.scale ?? 1) > 1;

/** A fast finger is reported only now and then, so the line between two reports is walked. */
function lettersAlong(keyboard: HTMLElement, [x0, y0]: Point, [x1, y1]: Point): Letter[] {
  const { left, top } = keyboard.getBoundingClientRect();
  const steps = Math.ceil(Math.hypot(x1 - x0, y1 - y0) / stepPx);
  return Array.from({ length: steps }, (_, step) => {
    const x = left + x0 + ((x1 - x0) * (step + 1)) / steps;
    const y = top + y0 + ((y1 - y0) * (step + 1)) / steps;
    const key = keyOf(document.elementFromPoint(x, y));
    const box = key?.getBoundingClientRect();
    const isWithin =
      box &&
      Math.abs((x - box.x) / box.width - 0.5) < reach &&
      Math.abs((y - box.y) / box.height - 0.5) < reach;
    return isWithin ? (key?.dataset.letter ?? []) : [];
  }).flat();
}

const keyOf = (target: EventTarget | null): HTMLElement | null | undefined =>
  (target as Element | null)?.closest('[data-letter]');

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** Gives the keys that a finger or the mouse went over, in order, once it is lifted. */
export function useSwipe(onSwipe: ((letters: Letter[]) => void) | undefined): Swiping {
  const stroke = useRef<Stroke & { keyWidth: number }>(null);
  const [shown, setShown] = useState<Stroke>();
  const scrolls = useTicking(pageScrolls);

  function end(): void {
    stroke.current = null;
    setShown(undefined);
  }

  function begin(event: PointerEvent): void {
    const key = keyOf(event.target);
    end();
    if (!onSwipe || !key?.dataset.letter || !event.isPrimary || event.button !== 0) return;
    stroke.current = {
      points: [pointOf(event)],
      letters: [key.dataset.letter],
      isSwipe: false,
      keyWidth: key.offsetWidth,
    };
  }

  function move(event: PointerEvent<HTMLElement>): void {
    const now = stroke.current;
    // A mouse that was let go beside the keyboard has told nobody.
    if (now && event.buttons === 0) end();
    if (!now || !event.isPrimary || event.buttons === 0) return;
    const point = pointOf(event);
    const [[x, y] = point] = now.points;
    now.letters.push(...lettersAlong(event.currentTarget, now.points.at(-1) ?? point, point));
    now.points.push(point);
    now.isSwipe ||= Math.hypot(point[0] - x, point[1] - y) > now.keyWidth;
    if (!now.isSwipe) return;
    // The click that follows then goes to no key.
    event.currentTarget.setPointerCapture(event.pointerId);
    setShown({ ...now });
  }

  return {
    handlers: {
      // Where there is something to scroll, only a stroke that starts sideways is a swipe.
      style: onSwipe && { touchAction: scrolls ? 'pan-y pinch-zoom' : 'pinch-zoom' },
      onPointerDown: begin,
      onPointerMove: move,
      onPointerCancel: end,
      onPointerUp() {
        if (stroke.current?.isSwipe) onSwipe?.(stroke.current.letters);
        end();
      },
    },
    touched: shown?.letters ?? [],
    trail: shown && (
      <Doodle className={styles.trail}>
        <polyline points={shown.points.join(' ')} />
      </Doodle>
    ),
  };
}
