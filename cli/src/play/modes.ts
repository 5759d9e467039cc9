/** The ways to play, as the command line names them. */
export const modes = ['reverse-hangman', 'hangman', 'villain', 'ghost', 'hashi'] as const;
export type Mode = (typeof modes)[number];
