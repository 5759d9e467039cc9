import {
  defaultShape,
  difficulties,
  sideRange,
  type Shape,
} from '@reverse-hangman/shared/games/hashi/terms';

export const wholeNumberIn = (
  { min, max }: { min: number; max: number },
  value: unknown,
): number | undefined => {
  const number = Number(value);
  return Number.isInteger(number) && number >= min && number <= max ? number : undefined;
};

/** From an address or from storage. What cannot be drawn gives way to the default. */
export const shapeOf = ({
  width,
  height,
  difficulty,
}: Partial<Record<keyof Shape, unknown>>): Shape => ({
  width: wholeNumberIn(sideRange, width) ?? defaultShape.width,
  height: wholeNumberIn(sideRange, height) ?? defaultShape.height,
  difficulty: difficulties.find((one) => one === difficulty) ?? defaultShape.difficulty,
});
