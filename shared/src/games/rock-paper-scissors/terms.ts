export const hands = ['rock', 'paper', 'scissors'] as const;
export type Hand = (typeof hands)[number];
