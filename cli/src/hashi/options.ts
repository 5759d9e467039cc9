import { sideRange } from '@reverse-hangman/shared/games/hashi/terms';
import { InvalidArgumentError } from 'commander';

export interface Size {
  width: number;
  height: number;
}

export const maxCount = 100_000;
export const maxSeed = 2 ** 32 - 1;
export const maxSeconds = 86_400;

export function parseSize(text: string): Size {
  const [, across, down = across] = /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? [];
  const [width, height] = [Number(across), Number(down)];
  const { min, max } = sideRange;
  if ([width, height].every((side) => side >= min && side <= max)) return { width, height };
  throw new InvalidArgumentError(`A size is like 15x10 or 15, with sides from ${min} to ${max}.`);
}

export const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };

export function parseSeconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= maxSeconds) return Number(text);
  throw new InvalidArgumentError(`It must be a number above 0, and at most ${maxSeconds}.`);
}
