import { at } from '@reverse-hangman/shared/games/hashi/board';
import { islandTowards, type Direction } from '@reverse-hangman/shared/games/hashi/directions';
import type { KeyboardEventHandler } from 'react';
import { useKeyDown } from '../../../platform/hooks';
import type { Controls } from '../editor/use-controls';
import { aimTowards } from './aim';
import { commandOf, travelOf, type Command } from './keys';
import type { Viewport } from './use-camera';

/** Gives the handler for keys on the board. Undo and redo work anywhere on the page. */
export function useKeys(
  viewport: Viewport,
  controls: Controls,
  onHelp: () => void,
): KeyboardEventHandler {
  const { layout, cursor, picked } = controls;

  useKeyDown((event) => {
    const travel = travelOf(event);
    if (!travel) return;
    event.preventDefault();
    controls[travel]();
  });

  function goTo(island: number): void {
    if (picked && island !== cursor) controls.act({ at: 'nothing' }, controls.tool);
    controls.moveTo(island);
    viewport.show([at(layout.islands, island)]);
  }

  function steer(way: Direction, builds: boolean): void {
    const { island, tool } = picked ?? { island: cursor, tool: controls.tool };
    if (builds || picked) controls.act(aimTowards(layout, island, way), tool);
    else goTo(islandTowards(layout, cursor, way) ?? cursor);
  }

  function obey(command: Command): void {
    switch (command.type) {
      case 'go':
      case 'build':
        steer(command.way, command.type === 'build');
        break;
      case 'pick':
        controls.act({ at: 'island', island: cursor }, command.tool ?? controls.tool);
        break;
      case 'cancel':
        controls.act({ at: 'nothing' }, controls.tool);
        break;
      case 'first':
      case 'last':
        goTo(command.type === 'first' ? 0 : layout.islands.length - 1);
        break;
      case 'zoom':
        viewport.zoom(command.way);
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

const usesArrows = '[tabindex="0"], [role="application"]';

/** For a screen whose clock is running: an arrow key leads onto the board, without any tabbing. */
export function useArrowsToBoard(): void {
  useKeyDown((event) => {
    const { target } = event;
    if (commandOf(event)?.type !== 'go') return;
    if (target instanceof Element && target.closest(usesArrows)) return;
    const cursor = document.querySelector<SVGElement>('[data-island][tabindex="0"]');
    if (!cursor) return;
    event.preventDefault();
    cursor.focus({ preventScroll: true });
  });
}
