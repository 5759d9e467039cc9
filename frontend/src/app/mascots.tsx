import { Drawing } from '../features/reverse-hangman/drawing/drawing';
import { freePicture, openingPicture } from '../features/reverse-hangman/drawing/picture';

export const mascots = {
  waiting: <Drawing {...openingPicture} seat={1} />,
  sorry: <Drawing {...freePicture('soaked')} seat={0} />,
  proud: <Drawing {...freePicture('crowned')} seat={0} />,
};
