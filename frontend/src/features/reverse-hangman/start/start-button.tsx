import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStartGame } from '../../../play/use-start-game';
import { Button } from '../../../ui/button';
import { Problem } from '../../../ui/notices';
import { newMatch, useMatchOptions } from './match-options';

interface StartButtonProps extends Pick<ComponentProps<typeof Button>, 'look'> {
  opponent: 'computer' | 'local';
}

/** One click, and the match is on. */
export function StartButton({ opponent, look }: StartButtonProps): ReactNode {
  const { t } = useTranslation();
  const [options] = useMatchOptions();
  const { start, starting, problem } = useStartGame();
  return (
    <>
      <Button look={look} busy={starting} onClick={() => start(newMatch(opponent, options))}>
        {t(`home.${opponent}`)}
      </Button>
      {problem && <Problem code={problem} />}
    </>
  );
}
