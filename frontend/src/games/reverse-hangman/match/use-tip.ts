import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { storedValue } from '../../../platform/storage/stored-value';
import { useStored } from '../../../platform/storage/use-stored';
import { lettersToGoal } from '../board/position';
import type { Match, Scene } from './match';
import { hasLearned, tipFor } from './tips';

const learned = storedValue<boolean>('localStorage', 'rules-learned');

/** Teaches the rules along the first rounds that are played in this browser. */
export function useTip(game: Match, scene: Scene): string | undefined {
  const { t } = useTranslation();
  const isDone = hasLearned(game, scene);
  useEffect(() => {
    if (isDone) learned.set(true);
  }, [isDone]);

  const tip = useStored(learned) || isDone ? undefined : tipFor(game, scene);
  return (
    tip && t(`tips.${tip}`, { letters: scene.name === 'in-play' && lettersToGoal(scene.view) })
  );
}
