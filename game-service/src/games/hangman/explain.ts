import type { Words } from '../game';
import { explained } from './secret';
import type { State } from './state';

/** A word that was dealt from a category has its sense there, or none. */
export function explain(_before: State, after: State, words: Words): Promise<State> | null {
  const { setup, stage } = after;
  if (stage.phase !== 'over' || !stage.round || setup.villain) return null;
  const { round } = stage;
  const isFromCategory = setup.category !== null && round.secret.chosenBy === null;
  if (isFromCategory || round.secret.definition !== null) return null;

  return explained(round.secret, setup, words).then((secret) => ({
    ...after,
    stage: { ...stage, round: { ...round, secret } },
  }));
}
