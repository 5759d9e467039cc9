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

/** Tells the style sheets what the player has chosen, in this tab or in another. */
export function useAppearance(): void {
  useOnRoot('data-theme', theme);
  useOnRoot('data-palette', palette);
  useOnRoot('data-motion', motion);
}
