import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type en from '@reverse-hangman/shared/texts/en.json';
import type { FunctionComponent, ReactNode } from 'react';
import type { ReplayScreenProps } from './replay/frames';
import type { RoomForm } from './room-form';
import type { GameScreenProps } from './use-table';

export interface EntranceProps {
  /** The way to today's challenge, in a game that has one. */
  daily: ReactNode;
}

/** A page from which a game is started, with a tile on the home page. */
export interface Entrance {
  /** Its path, and the key of its tile's texts under `home.others`. */
  name: Exclude<keyof (typeof en)['home']['others'], 'title'>;
  /** Pen strokes: an SVG path in a box of 32 by 32. */
  emblem: string;
  page: FunctionComponent<EntranceProps>;
}

/** What a game adds to the site. Every visitor loads it, so all that it names must be lazy. */
export interface Manifest<Kind extends GameKind> {
  screen: FunctionComponent<GameScreenProps<Kind>>;
  replay: FunctionComponent<ReplayScreenProps<Kind>>;
  entrances?: Entrance[];
  rules?: { path: string; page: FunctionComponent };
  /** Any other pages, by their paths. */
  pages?: Record<string, FunctionComponent>;
  /** Without it, the host of a room chooses the time for a move alone. */
  roomForm?: () => Promise<{ default: RoomForm }>;
}
