import type { ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import { skipReasons, type SkipReason } from '@reverse-hangman/shared/word-lists';
import { excerpt } from './unreadable';

export type SkippedBy = ListPreview['skippedBy'];

export interface Skips {
  skip: (line: number, text: string, reason: SkipReason) => void;
  byReason(): SkippedBy;
}

const examplesKept = 5;

export function countSkips(): Skips {
  const tallies = new Map<SkipReason, SkippedBy[number]>(
    skipReasons.map((reason) => [reason, { reason, count: 0, examples: [] }]),
  );
  return {
    skip(line, text, reason) {
      const tally = tallies.get(reason);
      if (tally && tally.count++ < examplesKept) tally.examples.push({ line, text: excerpt(text) });
    },
    byReason: () => [...tallies.values()].filter(({ count }) => count > 0),
  };
}
