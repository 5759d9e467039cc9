import { isHit } from '../../../play/board/marks';
import { seatToPlay } from '../../../play/seats';
import type { Match, Scene } from './match';

export type Tip =
  | 'choosing'
  | 'opening'
  | 'safe'
  | 'hit'
  | 'lastLife'
  | 'deciding'
  | 'doubled'
  | 'watching'
  | 'points';

/** The one rule that a newcomer needs at this moment. A tiebreak explains itself to everybody. */
export function tipFor(game: Match, scene: Scene): Tip | undefined {
  const yours = seatToPlay(game) !== undefined;
  if (scene.name === 'choosing') return yours ? 'choosing' : undefined;
  if (scene.name === 'round-end') return scene.round.tiebreak ? undefined : 'points';
  if (scene.name === 'match-end' || scene.view.tiebreak) return undefined;

  const { view } = scene;
  const last = view.guessed.at(-1);
  if (!yours) return 'watching';
  if (view.phase === 'deciding') return 'deciding';
  if (view.doubled) return 'doubled';
  if (last === undefined) return 'opening';
  if (view.lives === 1) return 'lastLife';
  return isHit(view, last) ? 'hit' : 'safe';
}

/** Whether the reader has now been through both roles, or through the daily challenge. */
export const hasLearned = ({ yourSeats, daily, view }: Match, scene: Scene): boolean =>
  yourSeats.length > 0 &&
  scene.name !== 'round-end' &&
  view.rounds.filter(({ outcome }) => outcome).length >= (daily ? 1 : 2);
