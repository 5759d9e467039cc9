import * as z from 'zod';
import { drawings } from '../games/drawing';

export const drawingSetting = z
  .enum(drawings)
  .nullish()
  .describe(
    'The picture, for those who have not chosen their own. Without it, an own list has the `balloon`.',
  );
