import { at } from '@reverse-hangman/shared/hashi/board';
import { useEffect, useEffectEvent, type KeyboardEventHandler } from 'react';
import type { Hand } from '../worktop/use-hand';
import { aimTowards } from './aim';
import { islandTowards } from './directions';
import { commandOf, travelOf, type Command } from './keys';
import type { Lens } from './use-camera';

/** Gives the handler for keys on the board. Undo and redo work anywhere on the page. */
export function useKeys(lens: Lens, hand: Hand, onHelp: () => void): KeyboardEventHandler {
  const { layout, cursor, picked } = hand;

  const onShortcut = useEffectEvent((event: KeyboardEvent) => {
    const travel = travelOf(event);
    const { target } = event;
    if (!travel || (target instanceof Element && target.closest('input, textarea, dialog'))) return;
    event.preventDefault();
    hand[travel]();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onShortcut(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  function goTo(island: number): void {
    if (picked && island !== cursor) hand.act({ at: 'nothing' }, hand.tool);
    hand.moveTo(island);
    lens.show([at(layout.islands, island)]);
  }

  function obey(command: Command): void {
    switch (command.type) {
      case 'go':
      case 'build':
        if (command.type === 'go' && !picked)
          return goTo(islandTowards(layout, cursor, command.way) ?? cursor);
        return hand.act(
          aimTowards(layout, picked?.island ?? cursor, command.way),
          picked?.tool ?? hand.tool,
        );
      case 'pick':
        return hand.act({ at: 'island', island: cursor }, command.tool ?? hand.tool);
      case 'cancel':
        return hand.act({ at: 'nothing' }, hand.tool);
      case 'first':
        return goTo(0);
      case 'last':
        return goTo(layout.islands.length - 1);
      case 'zoom':
        lens.zoom(command.way);
        return goTo(cursor);
      case 'help':
        return onHelp();
    }
  }

  return (event) => {
    const command = commandOf(event);
    if (!command) return;
    event.preventDefault();
    // A key that is held down walks on, but does not spin a bridge round.
    if (!event.repeat || command.type === 'go' || command.type === 'zoom') obey(command);
  };
}
