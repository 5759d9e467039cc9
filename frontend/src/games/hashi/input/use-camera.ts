import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { useEffect, useEffectEvent, useLayoutEffect, useState, type RefObject } from 'react';
import { boxOf, type Box, type Spot } from '../board/geometry';
import {
  carried,
  maxZoomOf,
  scaleOf,
  showing,
  spotAt,
  viewOf,
  wholeBoard,
  type Scene,
} from './camera';

export interface Viewport {
  frame: Scene['frame'];
  view: Box;
  /** The size of a cell, in pixels. */
  scale: number;
  canZoomIn: boolean;
  canZoomOut: boolean;
  /** Where in the frame an event took place. */
  pointOf: (event: { clientX: number; clientY: number }) => Spot;
  spotAt: (point: Spot) => Spot;
  carry: (from: Spot, to: Spot, factor?: number) => void;
  zoom: (way: 'in' | 'out' | 'fit') => void;
  /** Brings these into view, with cells of at least `scale` pixels if there is room. */
  show: (spots: readonly Spot[], scale?: number) => void;
}

const zoomFactors = { in: 1.5, out: 1 / 1.5, fit: 0 };
const pixelsPerLine = 16;

/** The view of a board in an element. The wheel zooms with Ctrl, and pans once it is zoomed. */
export function useCamera(layout: Layout, element: RefObject<HTMLElement | null>): Viewport {
  const [frame, setFrame] = useState({ width: 1, height: 1 });
  const [camera, setCamera] = useState(wholeBoard);
  const scene = { board: boxOf(layout), frame };

  const carry: Viewport['carry'] = (from, to, factor) =>
    setCamera((before) => carried(scene, before, from, to, factor));
  const pointOf: Viewport['pointOf'] = ({ clientX, clientY }) => {
    const { left = 0, top = 0 } = element.current?.getBoundingClientRect() ?? {};
    return { x: clientX - left, y: clientY - top };
  };

  useLayoutEffect(() => {
    const measured = element.current;
    if (!measured) return;
    const measure = (): void =>
      setFrame({ width: measured.clientWidth || 1, height: measured.clientHeight || 1 });
    const observer = new ResizeObserver(measure);
    observer.observe(measured);
    measure();
    return () => observer.disconnect();
  }, [element]);

  const onWheel = useEffectEvent((event: WheelEvent) => {
    const zooms = event.ctrlKey || event.metaKey;
    if (!zooms && camera.zoom === 1) return;
    event.preventDefault();
    const unit = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : pixelsPerLine;
    const [dx, dy, point] = [event.deltaX * unit, event.deltaY * unit, pointOf(event)];
    // A touchpad pinches in small steps, and a mouse turns in large ones.
    if (zooms) carry(point, point, Math.exp((-Math.sign(dy) * Math.min(Math.abs(dy), 30)) / 100));
    else carry(point, { x: point.x - dx, y: point.y - dy });
  });

  // React's own wheel listeners are passive, and cannot keep the page from zooming.
  useEffect(() => {
    const target = element.current;
    const listener = (event: WheelEvent): void => onWheel(event);
    target?.addEventListener('wheel', listener, { passive: false });
    return () => target?.removeEventListener('wheel', listener);
  }, [element]);

  const centre = { x: frame.width / 2, y: frame.height / 2 };
  return {
    frame,
    view: viewOf(scene, camera),
    scale: scaleOf(scene, camera),
    canZoomIn: camera.zoom < maxZoomOf(scene),
    canZoomOut: camera.zoom > 1,
    pointOf,
    spotAt: (point) => spotAt(scene, camera, point),
    carry,
    zoom: (way) => carry(centre, centre, zoomFactors[way]),
    show: (spots, scale = 0) =>
      setCamera((before) => {
        const factor = Math.max(1, scale / scaleOf(scene, before));
        return showing(scene, carried(scene, before, centre, centre, factor), spots);
      }),
  };
}
