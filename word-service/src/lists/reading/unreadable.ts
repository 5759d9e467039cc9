import { ProblemError } from '@reverse-hangman/shared/problems';
import type { ListFault } from '@reverse-hangman/shared/word-lists';

/** `detail` names the cause and the fix. */
export const unreadable = (reason: ListFault, detail: string): ProblemError =>
  new ProblemError('invalid-request', detail, { reason });

const excerptLength = 40;

/** A piece of the file that is short and plain enough to be shown. */
export function excerpt(text: string): string {
  const characters = Array.from(text.slice(0, 2 * excerptLength + 2).replace(/\p{Cc}/gu, ' '));
  const isCut = characters.length > excerptLength;
  return characters.slice(0, excerptLength).join('') + (isCut ? '…' : '');
}
