import { useLayoutEffect } from 'react';
import type { StoredValue } from '../storage/stored-value';
import { useStored } from '../storage/use-stored';
import { motion, palette, theme } from './preferences';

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
