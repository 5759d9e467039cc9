import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { levels } from '@reverse-hangman/shared/games/levels';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sameAgain } from '../../../play/same-again';
import { useStartGame } from '../../../play/use-start-game';
import { Button } from '../../../ui/button';
import { ButtonRow } from '../../../ui/button-row';
import { Problem } from '../../../ui/notices';
import { useMatchOptions } from './match-options';

/** Offers the next level to somebody who has beaten the computer, and remembers it if taken. */
export function StepUp({ game }: { game: GameOf<'reverse-hangman'> }): ReactNode {
  const { t } = useTranslation();
  const [, change] = useMatchOptions();
  const { start, starting, problem } = useStartGame();
  const again = sameAgain(game);
  const level = again?.level && levels[levels.indexOf(again.level) + 1];
  if (!again || !level) return null;

  return (
    <ButtonRow>
      <Button
        busy={starting}
        onClick={() => {
          change({ level });
          start({ ...again, level });
        }}
      >
        {t('match.stepUp', { level: t(`levels.${level}`) })}
      </Button>
      {problem && <Problem code={problem} />}
    </ButtonRow>
  );
}
