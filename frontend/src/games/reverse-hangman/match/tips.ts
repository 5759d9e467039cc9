import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { storedValue } from '../../../platform/storage/stored-value';
import { useStored } from '../../../platform/storage/use-stored';
import { isHit } from '../../../play/board/marks';
import { useDrawing } from '../../../play/drawing/choice';
import { seatToPlay } from '../../../play/seats';
import { lettersToGoal } from '../board/position';
import type { Match, Scene } from './match';

type Tip =
  | 'choosing'
  | 'opening'
  | 'safe'
  | 'swipe'
  | 'hit'
  | 'lastLife'
  | 'deciding'
  | 'doubled'
  | 'watching'
  | 'points';

/** Who has tapped this many safe letters one by one is told of the quicker way. */
const swipeTipAfter = 3;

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
  if (view.guessed.length === swipeTipAfter && view.lives === view.maxLives) return 'swipe';
  return isHit(view, last) ? 'hit' : 'safe';
}

/** Whether the reader has now been through both roles, or through the daily challenge or a board. */
export const hasLearned = ({ yourSeats, daily, view, challenge }: Match, scene: Scene): boolean =>
  yourSeats.length > 0 &&
  (scene.name !== 'round-end' || Boolean(challenge)) &&
  view.rounds.filter(({ outcome }) => outcome).length >= (daily || challenge ? 1 : 2);

const learned = storedValue<boolean>('localStorage', 'rules-learned');

/** Teaches the rules along the first rounds that are played in this browser. */
export function useTip(game: Match, scene: Scene): string | undefined {
  const { t } = useTranslation();
  const drawing = useDrawing(game.settings);
  const isDone = hasLearned(game, scene);
  useEffect(() => {
    if (isDone) learned.set(true);
  }, [isDone]);

  const tip = useStored(learned) || isDone ? undefined : tipFor(game, scene);
  if (tip === 'swipe') return t('opening.swipe');
  if (tip === 'safe') return t('tips.safe', { context: drawing });
  return (
    tip && t(`tips.${tip}`, { letters: scene.name === 'in-play' && lettersToGoal(scene.view) })
  );
}
