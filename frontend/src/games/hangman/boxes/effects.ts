import type { BoxOpening } from '@reverse-hangman/shared/games/hangman/contract';
import type { PowerUp } from '@reverse-hangman/shared/games/hangman/terms';
import type { TFunction } from 'i18next';

export const heldIn = ({ box, contents }: BoxOpening): PowerUp | null => contents[box - 1] ?? null;

export function findText(t: TFunction, opening: BoxOpening): string {
  const held = heldIn(opening);
  const { box } = opening;
  return held
    ? t('hangman.boxes.found', { box, powerUp: t(`hangman.powerUps.${held}.name`) })
    : t('hangman.boxes.foundNothing', { box });
}

/** What the box did to the game. */
export function effectText(t: TFunction, { effects, revealed }: BoxOpening): string {
  if (effects.length === 0) return t('hangman.effects.empty');
  return effects
    .map((effect, index) => {
      if (effect === 'vowels') return t('hangman.effects.vowels', { count: revealed.length });
      if (effect !== 'chance') return t(`hangman.effects.${effect}`);
      const next = effects[index + 1];
      if (!next) return t('hangman.effects.chance.nothing');
      return next === 'life-lost'
        ? t('hangman.effects.chance.bad')
        : t('hangman.effects.chance.good', { powerUp: t(`hangman.powerUps.${next}.name`) });
    })
    .join(' ');
}
