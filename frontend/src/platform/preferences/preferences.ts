import { storedValue } from '../storage/stored-value';

// Each is unset until the player chooses. public/appearance.js reads the first three before the
// first paint.
export const theme = storedValue<'light' | 'dark'>('localStorage', 'theme');
export const palette = storedValue<'standard' | 'colour-blind'>('localStorage', 'palette');
export const motion = storedValue<'full' | 'reduced'>('localStorage', 'motion');
export const sound = storedValue<boolean>('localStorage', 'sound');
export const typewriter = storedValue<boolean>('localStorage', 'typewriter');
