// How a guest asks for their own, on a route that a closed site otherwise keeps to accounts.

/** What a request's path and query may name, once parsed. */
export interface Asked {
  id?: string;
  playerId?: string;
  query?: { player?: string; mine?: boolean; open?: boolean };
}

export interface Own {
  /** It ends the sentence "A guest may still ask …". */
  how: string;
  isAsked: (asked: Asked, guestId: string) => boolean;
}

export const ownPlayer: Own = {
  how: 'with their own id as `player`',
  isAsked: ({ query }, guestId) => query?.player === guestId,
};

export const ownId: Own = {
  how: 'about their own id',
  isAsked: ({ id, playerId = id }, guestId) => playerId === guestId,
};

export const ownIfMine: Own = { how: 'with `mine`', isAsked: ({ query }) => query?.mine === true };

export const ownUnlessOpen: Own = { how: 'without `open`', isAsked: ({ query }) => !query?.open };

/** Only the game tells, so the handler has to call `requireAdmitted` once it has read that. */
export const ownGame: Own = { how: 'about a game of their own', isAsked: () => true };
