export const rankedKinds = ['reverse-hangman', 'ghost', 'hashi'] as const;
export type RankedKind = (typeof rankedKinds)[number];

/** What a ranked game changes of the defaults. Ghost is solved, so each opening is played from both sides. */
export const rankedSettings = {
  'reverse-hangman': {},
  ghost: { rounds: 6, openings: true },
  hashi: { width: 10, height: 10, difficulty: 'normal', playForPlaces: false },
} as const;
