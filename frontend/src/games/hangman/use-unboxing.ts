import type { BoxOpening } from '@reverse-hangman/shared/games/hangman/contract';
import { useEffect, useState } from 'react';
import { useTimeout } from '../../platform/hooks';
import { useStill } from '../../platform/preferences';
import { storedValue } from '../../platform/storage/stored-value';
import { useStored } from '../../platform/storage/use-stored';
import type { Hangman } from './game';

export interface Unboxing {
  /** The game to draw: while a box rattles, as it stood before. */
  game: Hangman;
  /** The box that is about to open. */
  rattling: number | undefined;
  /** Up from the moment that the box opens until the reader goes on, or the game does. */
  opening: BoxOpening | null;
  goOn: () => void;
}

const rattleMs = 1100;
const readingMs = 5000;
/** Of the time for the next move, which is already running. */
const affordableShare = 0.25;

/** The game in which this tab last saw the boxes shut, so that a reload loses nothing. */
const seenShut = storedValue<Pick<Hangman, 'id' | 'version'>>('sessionStorage', 'boxes');

const goOn = (): void => seenShut.set(undefined);

export function useUnboxing(game: Hangman): Unboxing {
  const { id, version, view } = game;
  const still = useStill();
  const [shut, setShut] = useState<Hangman>();
  if (view.phase === 'boxes' && shut !== game) setShut(game);
  useEffect(() => {
    if (view.phase === 'boxes') seenShut.set({ id, version });
  }, [id, version, view.phase]);

  const seen = useStored(seenShut);
  const opening = seen?.id === id && seen.version + 1 === version ? view.opened : null;
  const held = opening && !still ? shut : undefined;
  const isHeld = held !== undefined;
  useTimeout(() => setShut(undefined), isHeld ? rattleMs : null);

  const hurried = opening !== null && !isHeld && game.opponent === 'online' && game.days === null;
  const stayMs = Math.min(readingMs, game.settings.moveSeconds * 1000 * affordableShare);
  useTimeout(goOn, hurried ? stayMs : null);

  return held
    ? { game: held, rattling: opening?.box, opening: null, goOn }
    : { game, rattling: undefined, opening, goOn };
}
