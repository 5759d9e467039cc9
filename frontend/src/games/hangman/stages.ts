import type { HangmanView } from './game';

/** Places in `pieces`, a group for each life: the platform, the post, and so on to the rope. */
export const gallowsStages = [
  [1, 3, 5, 7, 9, 10, 12, 13, 17],
  [6, 8, 11],
  [2, 4],
  [15, 16],
  [0],
  [14],
  [18],
];

/** The head, the trunk, two arms and two legs. */
const figureStages = 6;

export const stageCount = gallowsStages.length + figureStages;

/**
 * How many stages are drawn. With six lives the gallows stands from the start, with more it has to
 * be built first, and with fewer a life costs several limbs.
 */
export const stagesDrawn = ({ lives, maxLives }: Pick<HangmanView, 'lives' | 'maxLives'>): number =>
  stageCount - Math.ceil((lives * Math.max(maxLives, figureStages)) / maxLives);
