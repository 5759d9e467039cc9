/** All that players can say to each other. There is no free text. */
export const reactions = [
  'good-luck',
  'well-played',
  'wow',
  'oops',
  'thinking',
  'good-game',
] as const;
export type Reaction = (typeof reactions)[number];
