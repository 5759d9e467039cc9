import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { PuzzleKind } from '@reverse-hangman/shared/contracts/puzzle';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type en from '@reverse-hangman/shared/texts/en.json';
import { createContext, use, useEffect, type FunctionComponent, type ReactNode } from 'react';
import type { PuzzleProps } from './puzzles/puzzle';
import type { ReplayScreenProps } from './replay/frames';
import type { RoomForm } from './room-form';
import type { GameScreenProps } from './use-table';

export interface EntranceProps {
  /** The way to today's challenge, in a game that has one. */
  daily: ReactNode;
}

/** A page from which a game is started, with a tile on the home page. */
interface Entrance {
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
  /** For a game with the trait `puzzles`. */
  puzzle?: FunctionComponent<PuzzleProps<Extract<Kind, PuzzleKind>>>;
  entrances?: Entrance[];
  rules?: { path: string; page: FunctionComponent };
  /** Any other pages, by their paths. */
  pages?: Record<string, FunctionComponent>;
  /** Without it, the host of a room chooses the time for a move alone. */
  roomForm?: () => Promise<{ default: RoomForm }>;
  /** Fetches what must be there from a game's first second, while its player waits for others. */
  preload?: () => Promise<unknown>;
  /** Pictures for its daily challenge: one that invites to it, and one of how a try ended. */
  daily?: { Poster?: FunctionComponent; Ending: FunctionComponent<{ game: Game }> };
}

type Offers = Pick<Manifest<GameKind>, 'preload' | 'daily'>;

interface AnyScreen {
  screen: FunctionComponent<never>;
  puzzle?: FunctionComponent<never>;
}

/** The app lends the manifests to the features, which import no game. */
export const ManifestsContext = createContext<Partial<Record<string, Offers & AnyScreen>>>({});

export const useManifest = (kind: GameKind): Offers => use(ManifestsContext)[kind] ?? {};

export const useGameScreen = <Kind extends GameKind>(
  kind: Kind,
): Manifest<Kind>['screen'] | undefined =>
  use(ManifestsContext)[kind]?.screen as Manifest<Kind>['screen'] | undefined;

export function usePreload(kind: GameKind): void {
  const { preload } = useManifest(kind);
  useEffect(() => void preload?.().catch(() => undefined), [preload]);
}
