import type { Drawing } from '@reverse-hangman/shared/games/drawing';
import type { Openings } from '@reverse-hangman/shared/games/reverse-hangman/opening';
import { useLayoutEffect } from 'react';
import { useMediaQuery } from './hooks';
import { storedValue, type StoredValue } from './storage/stored-value';
import { useStored } from './storage/use-stored';

// Each is unset until the player chooses. public/appearance.js reads the first three before the
// first paint.
export const theme = storedValue<'light' | 'dark'>('localStorage', 'theme');
export const palette = storedValue<'standard' | 'colour-blind'>('localStorage', 'palette');
export const motion = storedValue<'full' | 'reduced'>('localStorage', 'motion');
export const drawing = storedValue<Drawing>('localStorage', 'drawing');
export const sound = storedValue<boolean>('localStorage', 'sound');
export const typewriter = storedValue<boolean>('localStorage', 'typewriter');
export const openings = storedValue<Openings>('localStorage', 'openings');

function useOnRoot<Value extends string>(attribute: string, preference: StoredValue<Value>): void {
  const value = useStored(preference);
  useLayoutEffect(() => {
    if (value) document.documentElement.setAttribute(attribute, value);
    else document.documentElement.removeAttribute(attribute);
  }, [attribute, value]);
}

/** index.html gives the browser's own bars a colour for each theme, the light one first. */
function useBarColour(): void {
  const chosen = useStored(theme);
  useLayoutEffect(() => {
    document.querySelectorAll('meta[name=theme-color]').forEach((colour, index) => {
      const own = index === 0 ? 'light' : 'dark';
      const forChosen = chosen === own ? 'all' : 'not all';
      colour.setAttribute('media', chosen ? forChosen : `(prefers-color-scheme: ${own})`);
    });
  }, [chosen]);
}

/** Tells the style sheets what the player has chosen, in this tab or in another. */
export function useAppearance(): void {
  useOnRoot('data-theme', theme);
  useOnRoot('data-palette', palette);
  useOnRoot('data-motion', motion);
  useBarColour();
}

/** Whether nothing should move: as the player has chosen, or else as their system says. */
export function useStill(): boolean {
  const chosen = useStored(motion);
  const systemIsStill = useMediaQuery('(prefers-reduced-motion: reduce)');
  return chosen ? chosen === 'reduced' : systemIsStill;
}
