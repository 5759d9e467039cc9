import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EntryProblem } from '../../../play/entry-problem';
import { useOpenRoom } from '../../../play/use-open-room';
import { useStartGame } from '../../../play/use-start-game';
import { Button } from '../../../ui/button';
import { Problem } from '../../../ui/notices';
import { useHashiOptions } from './options';

/** One click, and there is a board. */
export function StartButton({ opponent }: { opponent: 'none' | 'computer' }): ReactNode {
  const { t } = useTranslation();
  const { shape, level } = useHashiOptions();
  const { start, starting, problem } = useStartGame();
  return (
    <>
      <Button
        look={opponent === 'none' ? 'filled' : 'quiet'}
        busy={starting}
        onClick={() => start({ kind: 'hashi', opponent, level, settings: { ...shape } })}
      >
        {t(`hashi.start.play.${opponent}`)}
      </Button>
      {problem && <Problem code={problem} />}
    </>
  );
}

/** One click, and there is a private room for a race. */
export function InviteButton(): ReactNode {
  const { t } = useTranslation();
  const { shape } = useHashiOptions();
  const { start, starting, problem } = useOpenRoom();
  return (
    <>
      <Button busy={starting} onClick={() => start({ kind: 'hashi', settings: { ...shape } })}>
        {t('hashi.start.invite')}
      </Button>
      {problem && <EntryProblem code={problem} />}
    </>
  );
}
