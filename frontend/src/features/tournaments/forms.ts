import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { RankedKind } from '@reverse-hangman/shared/games/ranked';
import type { Plain, RoomForm, Setting } from '../../play/room-form';

interface Offer {
  initial: Record<string, Plain>;
  /** Those of a room's settings that are offered, with other values if the room's will not do. */
  settings: Partial<Record<Setting['name'], Plain[] | 'all'>>;
}

/** Even, so that both sides have each role equally often. */
const rounds = [2, 4, 6];

/** Short games keep an arena's table moving. */
const offers = {
  'reverse-hangman': {
    initial: { rounds: 2 },
    settings: { rounds, clues: 'all', drawing: 'all', moveSeconds: 'all' },
  },
  ghost: {
    // Ghost is solved, so each opening is played from both sides.
    initial: { rounds: 2, openings: true },
    settings: { rounds, vocabulary: 'all', moveSeconds: 'all' },
  },
  hashi: {
    initial: {
      width: 7,
      height: 7,
      difficulty: 'easy',
      timeLimitSeconds: 300,
      playForPlaces: false,
    },
    settings: { timeLimitSeconds: [120, 300, 600] },
  },
} satisfies Record<RankedKind, Offer>;

export const initialSettings = (kind: RankedKind): Offer['initial'] => offers[kind].initial;

/** The games' forms for rooms, cut down to what suits an arena. */
export function arenaForms(formOf: (kind: GameKind) => RoomForm): Map<GameKind, RoomForm> {
  const formFor = (kind: RankedKind, { initial, settings }: Offer): RoomForm => ({
    initial,
    settings: formOf(kind).settings.flatMap((setting) => {
      const values = settings[setting.name];
      if (!values) return [];
      return values === 'all' ? setting : { ...setting, values };
    }),
  });
  const kinds = Object.keys(offers) as RankedKind[];
  return new Map(kinds.map((kind) => [kind, formFor(kind, offers[kind])]));
}
