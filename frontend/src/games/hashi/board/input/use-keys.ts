import { at } from '@reverse-hangman/shared/games/hashi/board';
import { islandTowards, type Direction } from '@reverse-hangman/shared/games/hashi/directions';
import type { KeyboardEventHandler } from 'react';
import { useKeyDown } from '../../../../ui/use-key-down';
import type { Hand } from '../worktop/use-hand';
import { aimTowards } from './aim';
import { commandOf, travelOf, type Command } from './keys';
import type { Lens } from './use-camera';

/** Gives the handler for keys on the board. Undo and redo work anywhere on the page. */
export function useKeys(lens: Lens, hand: Hand, onHelp: () => void): KeyboardEventHandler {
  const { layout, cursor, picked } = hand;

  useKeyDown((event) => {
    const travel = travelOf(event);
    if (!travel) return;
    event.preventDefault();
    hand[travel]();
  });

  function goTo(island: number): void {
    if (picked && island !== cursor) hand.act({ at: 'nothing' }, hand.tool);
    hand.moveTo(island);
    lens.show([at(layout.islands, island)]);
  }

  function steer(way: Direction, builds: boolean): void {
    const { island, tool } = picked ?? { island: cursor, tool: hand.tool };
    if (builds || picked) hand.act(aimTowards(layout, island, way), tool);
    else goTo(islandTowards(layout, cursor, way) ?? cursor);
  }

  function obey(command: Command): void {
    switch (command.type) {
      case 'go':
      case 'build':
        steer(command.way, command.type === 'build');
        break;
      case 'pick':
        hand.act({ at: 'island', island: cursor }, command.tool ?? hand.tool);
        break;
      case 'cancel':
        hand.act({ at: 'nothing' }, hand.tool);
        break;
      case 'first':
      case 'last':
        goTo(command.type === 'first' ? 0 : layout.islands.length - 1);
        break;
      case 'zoom':
        lens.zoom(command.way);
        goTo(cursor);
        break;
      case 'help':
        onHelp();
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
