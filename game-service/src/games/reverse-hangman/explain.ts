import type { Words } from '../game';
import { checkRevealed } from '../revealed';
import type { Match } from './match';

/** A listed word goes to an outside dictionary for its meaning only once its round is over. */
export function explain(before: Match, after: Match, words: Words): Promise<Match> | null {
  const index = before.finished.length;
  const round = after.finished[index];
  if (round?.secret.definition !== null) return null;

  return checkRevealed(round.secret.word, after.setup.dictionary, words).then((checked) => {
    if (checked?.definition === undefined) return after;
    const { definition, credit } = checked;
    const secret = { ...round.secret, definition, ...(credit && { credit }) };
    return { ...after, finished: after.finished.with(index, { ...round, secret }) };
  });
}
