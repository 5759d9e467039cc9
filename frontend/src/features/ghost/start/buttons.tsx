import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWordsCheck } from '../../../dictionaries/use-words-check';
import { EntryProblem } from '../../../play/entry-problem';
import { useOpenRoom } from '../../../play/use-open-room';
import { useStartGame } from '../../../play/use-start-game';
import { Button } from '../../../ui/button';
import { Problem } from '../../../ui/notices';
import { useGhostOptions } from './options';

interface StartButtonProps extends Pick<ComponentProps<typeof Button>, 'look'> {
  opponent: 'computer' | 'local';
}

/** One click, and the game is on. */
export function StartButton({ opponent, look }: StartButtonProps): ReactNode {
  const { t } = useTranslation();
  const [{ level, ...settings }] = useGhostOptions();
  const { start, starting, problem } = useStartGame();
  const { begin, notice } = useWordsCheck({ kind: 'ghost', withComputer: opponent === 'computer' });
  const play = (dictionary: string): void =>
    start({ kind: 'ghost', opponent, level, settings: { ...settings, dictionary } });
  return (
    <>
      <Button look={look} busy={starting} onClick={() => begin(play)}>
        {t(`home.${opponent}`)}
      </Button>
      {notice ?? (problem && <Problem code={problem} />)}
    </>
  );
}

/** One click, and there is a private room for up to four. */
export function InviteButton(): ReactNode {
  const { t } = useTranslation();
  const [{ minLength, rounds }] = useGhostOptions();
  const { start, starting, problem } = useOpenRoom();
  const { begin, notice } = useWordsCheck({ kind: 'ghost', withComputer: false });
  const invite = (dictionary: string): void =>
    start({ kind: 'ghost', settings: { minLength, rounds, dictionary } });
  return (
    <>
      <Button busy={starting} onClick={() => begin(invite)}>
        {t('ghost.invite')}
      </Button>
      {notice ?? (problem && <EntryProblem code={problem} />)}
    </>
  );
}
