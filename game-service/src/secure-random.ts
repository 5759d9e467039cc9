import { randomInt } from 'node:crypto';
import type { Random } from './games/random';

const range = 2 ** 47;

export const secureRandom: Random = () => randomInt(range) / range;
