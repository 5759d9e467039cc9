import { distinctLetterRange } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Client } from '../client';

/** Something that cannot be done, already put into words. */
export class Obstacle extends Error {
  override readonly name = 'Obstacle';
}

/** Words for a refusal. Any other error is thrown on. */
export function problemText({ t }: Client, error: unknown): string {
  if (error instanceof Obstacle) return error.message;
  if (!(error instanceof ProblemError)) throw error;
  const text = t(`problems.${error.code}`, { ...distinctLetterRange });
  switch (error.code) {
    case 'service-unavailable':
      return `${text} ${t('terminal.problems.tryAgain')}`;
    case 'unauthenticated':
      return t('terminal.problems.unauthenticated');
    case 'invalid-request':
      return `${text} (${error.message.slice(0, 100)})`;
    default:
      return text;
  }
}
