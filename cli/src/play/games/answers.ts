// From a typed line to a move, and from a refusal back to words.
import type { Move } from '@reverse-hangman/shared/contracts/game';
import { limits } from '@reverse-hangman/shared/limits';
import type { Client } from '../client';
import { numberIn } from '../menus/menu';
import { Obstacle, problemText } from '../menus/problems';
import { isProblem } from '../server/api';
import type { Turn } from './stage';

/** Throws an `Obstacle` for a line that is not worth sending. */
export function movesFor({ t }: Client, turn: Turn | undefined, line: string): Move[] {
  const typed = line.trim();
  if (!turn) throw new Obstacle(t('problems.not-your-turn'));
  if (turn.asks === 'bridge') return turn.moves(typed);
  if (turn.asks === 'number') {
    const most = turn.moves.length;
    const move = turn.moves[(numberIn(typed, 1, most) ?? 0) - 1];
    if (!move) throw new Obstacle(t('terminal.menu.range', { least: 1, most }));
    return [move];
  }
  if (!typed) throw new Obstacle(t(`terminal.problems.empty.${turn.asks}`));
  if (typed.length > limits.wordLength)
    throw new Obstacle(t('terminal.problems.tooLong', { most: limits.wordLength }));
  return [turn.move(typed)];
}

export function refusalText(
  client: Client,
  turn: Turn | undefined,
  line: string,
  error: unknown,
): string {
  const { t } = client;
  if (isProblem(error, 'already-guessed')) return t('terminal.problems.used');
  if (turn?.asks !== 'letter' || !isProblem(error, 'not-a-letter'))
    return problemText(client, error);
  const count = line.match(/\p{L}/gu)?.length ?? 0;
  return t(['keyboard.digit', 'terminal.problems.foreign'][count] ?? 'keyboard.several');
}
