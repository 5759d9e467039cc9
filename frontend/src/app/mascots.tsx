import { Drawing } from '../games/reverse-hangman/drawing/drawing';
import { freePicture, openingPicture } from '../games/reverse-hangman/drawing/picture';

export const mascots = {
  waiting: <Drawing {...openingPicture} seat={1} />,
  sorry: <Drawing {...freePicture('soaked')} seat={0} />,
  proud: <Drawing {...freePicture('crowned')} seat={0} />,
};
