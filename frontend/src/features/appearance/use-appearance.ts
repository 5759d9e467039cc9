import { useLayoutEffect } from 'react';
import { palette as storedPalette, theme as storedTheme } from '../../preferences/preferences';
import { useStored } from '../../storage/use-stored';
import type { Switch } from '../../ui/toggle';
import { useMediaQuery } from '../../ui/use-media-query';

function useRootData(name: string, value: string | undefined): void {
  useLayoutEffect(() => {
    if (value) document.documentElement.dataset[name] = value;
  }, [name, value]);
}

/** Follows the system until it is first switched. */
export function useDarkTheme(): Switch {
  const theme = useStored(storedTheme);
  const systemIsDark = useMediaQuery('(prefers-color-scheme: dark)');
  const on = theme ? theme === 'dark' : systemIsDark;
  useRootData('theme', theme);
  return { on, toggle: () => storedTheme.set(on ? 'light' : 'dark') };
}

export function useColourBlindPalette(): Switch {
  const palette = useStored(storedPalette);
  const on = palette === 'colour-blind';
  useRootData('palette', palette);
  return { on, toggle: () => storedPalette.set(on ? 'standard' : 'colour-blind') };
}
