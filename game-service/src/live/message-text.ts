import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import type { ServerMessage } from '@reverse-hangman/shared/contracts/live';
import { remember } from '../games/remember';

const textOfRound = remember((round: object) => JSON.stringify(round));

/** No text can pass for this, since JSON escapes the quotes in a string. */
const noRounds = '"rounds":[]';

/** A message's JSON. A match's finished rounds are most of it, and each is written only once. */
export function textOf(message: ServerMessage): string {
  if (message.type !== 'game' || message.game.kind !== 'reverse-hangman')
    return JSON.stringify(message);
  const { view } = message.game as GameOf<'reverse-hangman'>;
  if (view.rounds.length === 0) return JSON.stringify(message);

  const text = JSON.stringify({
    ...message,
    game: { ...message.game, view: { ...view, rounds: [] } },
  });
  // A tiebreak comes before the match's own rounds, and may have rounds too.
  const end = text.lastIndexOf(noRounds) + noRounds.length - 1;
  return text.slice(0, end) + view.rounds.map(textOfRound).join() + text.slice(end);
}
