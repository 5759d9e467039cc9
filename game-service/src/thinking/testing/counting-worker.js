import gated from './gated-worker.js';

let answered = 0;

/** Says how many questions its thread has answered. */
export default function think(thought) {
  gated(thought);
  return ++answered;
}
