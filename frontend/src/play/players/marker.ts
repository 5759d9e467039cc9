import { markerOf } from '../seats';

/** For `data-seat`: a player has the same colour on their phone and on the big screen. */
export const markerOfPlayer = ({ id }: { id: string }): number =>
  markerOf(Array.from(id).reduce((sum, character) => sum + character.charCodeAt(0), 0));
