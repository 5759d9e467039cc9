import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { lazy, type FunctionComponent } from 'react';
import type { RoomForm } from '../play/room-form';
import { games } from './games';

async function loadRoomForms(): Promise<Map<GameKind, RoomForm>> {
  const loading = games.flatMap(({ kind, roomForm }) =>
    roomForm ? roomForm().then((form) => [kind, form.default] as const) : [],
  );
  return new Map(await Promise.all(loading));
}

/** Like `lazy`, for a page that shows rooms of any game: their forms are fetched along with it. */
export const lazyWithRoomForms = (
  load: () => Promise<{ default: FunctionComponent }>,
): FunctionComponent =>
  lazy(async () => {
    const [{ default: Page }, { RoomFormsContext }, forms] = await Promise.all([
      load(),
      import('../play/room-form'),
      loadRoomForms(),
    ]);
    return {
      default: () => (
        <RoomFormsContext value={forms}>
          <Page />
        </RoomFormsContext>
      ),
    };
  });
