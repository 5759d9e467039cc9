// Which part of a board is seen. A camera is in cells, a frame and its points in pixels.
import type { Box, Spot } from '../board/geometry';

/** The centre of the view. At zoom 1 the whole board fits. */
interface Camera extends Spot {
  zoom: number;
}

export interface Scene {
  board: Box;
  frame: { width: number; height: number };
}

export const wholeBoard: Camera = { x: 0, y: 0, zoom: 1 };

const largestFittedCell = 76;
const largestCell = 96;

const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

/** The size of a cell on the screen. */
export const scaleOf = ({ board, frame }: Scene, { zoom }: Camera): number =>
  zoom * Math.min(frame.width / board.width, frame.height / board.height, largestFittedCell);

export const maxZoomOf = (scene: Scene): number => largestCell / scaleOf(scene, wholeBoard);

/** What the camera sees, moved so that it never leaves the board. */
export function viewOf(scene: Scene, camera: Camera): Box {
  const { board, frame } = scene;
  const scale = scaleOf(scene, camera);
  const [width, height] = [frame.width / scale, frame.height / scale];
  const place = (wanted: number, start: number, spare: number): number =>
    spare > 0 ? clamp(wanted, start, start + spare) : start + spare / 2;
  return {
    x: place(camera.x - width / 2, board.x, board.width - width),
    y: place(camera.y - height / 2, board.y, board.height - height),
    width,
    height,
  };
}

export function spotAt(scene: Scene, camera: Camera, point: Spot): Spot {
  const [view, scale] = [viewOf(scene, camera), scaleOf(scene, camera)];
  return { x: view.x + point.x / scale, y: view.y + point.y / scale };
}

/** Carries what lies under one point to another, and magnifies it by a factor. */
export function carried(scene: Scene, camera: Camera, from: Spot, to: Spot, factor = 1): Camera {
  const spot = spotAt(scene, camera, from);
  const zoom = clamp(camera.zoom * factor, 1, maxZoomOf(scene));
  const scale = scaleOf(scene, { ...camera, zoom });
  return {
    x: spot.x + (scene.frame.width / 2 - to.x) / scale,
    y: spot.y + (scene.frame.height / 2 - to.y) / scale,
    zoom,
  };
}

/** Moves and widens the view as little as it takes to see these spots, with some water around. */
export function showing(scene: Scene, camera: Camera, spots: readonly Spot[]): Camera {
  if (spots.length === 0) return camera;
  const margin = 1.2;
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs) - margin, Math.max(...xs) + margin];
  const [top, bottom] = [Math.min(...ys) - margin, Math.max(...ys) + margin];
  const view = viewOf(scene, camera);
  const widening = Math.max(1, (right - left) / view.width, (bottom - top) / view.height);
  const [across, down] = [(view.width * widening) / 2, (view.height * widening) / 2];
  return {
    x: clamp(view.x + view.width / 2, right - across, left + across),
    y: clamp(view.y + view.height / 2, bottom - down, top + down),
    zoom: Math.max(1, camera.zoom / widening),
  };
}
