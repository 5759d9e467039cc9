import { useStored } from '../storage/use-stored';
import { useMediaQuery } from '../../ui/use-media-query';
import { motion } from './preferences';

/** Whether nothing should move: as the player has chosen, or else as their system says. */
export function useStill(): boolean {
  const chosen = useStored(motion);
  const systemIsStill = useMediaQuery('(prefers-reduced-motion: reduce)');
  return chosen ? chosen === 'reduced' : systemIsStill;
}
