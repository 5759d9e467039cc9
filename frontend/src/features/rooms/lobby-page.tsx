import type { Room } from '@reverse-hangman/shared/contracts/room';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../../platform/api/use-connection';
import { usePreload } from '../../play/manifest';
import { currentRoom } from '../../play/open-games';
import { ButtonRow } from '../../ui/button';
import { Page } from '../../ui/page';
import { Leave } from './rematch';
import { useRenaming } from './rename';
import { titleOf, type Member } from './room';
import { useRoomAction, type RoomAction } from './use-room';

export interface LobbyProps {
  room: Room;
  you: Member;
  /** It belongs to the room's page, which outlasts the lobby. */
  leaving: RoomAction;
}

/** Keeps the way back to the room on other pages, and the member's name in it up to date. */
export function useMembership({ room: { code }, you }: LobbyProps): void {
  const { mutate } = useRoomAction();
  const name = usePlayer()?.name;
  const isStale = name !== undefined && name !== you.name;
  useEffect(() => currentRoom.set(code), [code]);
  // A room learns a new name, be it a guest's or an account's, when its owner joins again.
  useEffect(() => {
    if (isStale) mutate((api) => api('POST /rooms/:code/players', { code }));
  }, [isStale, name, code, mutate]);
}

interface LobbyPageProps extends LobbyProps {
  /** Quiet buttons for the foot of the page. */
  tools?: ReactNode;
  /** It is given a guest's field for their name, to put in its place. */
  children: (nameField: ReactNode) => ReactNode;
}

/** The page around the lobby of a room or a party. */
export function LobbyPage({ room, you, leaving, tools, children }: LobbyPageProps): ReactNode {
  const { t } = useTranslation();
  const renaming = useRenaming(room, you);
  usePreload(room.kind);

  return (
    <Page
      title={titleOf(t, room)}
      intro={t(room.party ? 'party.lobby.game' : 'lobby.game', { kind: t(`kinds.${room.kind}`) })}
    >
      {children(renaming.field)}
      <ButtonRow>
        {tools}
        {renaming.button}
        <Leave room={room} you={you} leaving={leaving} />
      </ButtonRow>
    </Page>
  );
}
