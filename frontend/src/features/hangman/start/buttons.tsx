import type { NewGameInput } from '@reverse-hangman/shared/contracts/game';
import type { SettingsOf } from '@reverse-hangman/shared/games/registry';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWordsCheck } from '../../../dictionaries/use-words-check';
import { EntryProblem } from '../../../play/entry-problem';
import { useOpenRoom } from '../../../play/use-open-room';
import { useStartGame } from '../../../play/use-start-game';
import { Button } from '../../../ui/button';
import { Problem } from '../../../ui/notices';

type Settings = Partial<SettingsOf<'hangman'>>;

interface StartButtonProps extends Pick<NewGameInput, 'level'> {
  opponent: 'none' | 'local' | 'computer';
  settings: Settings;
}

const kind = 'hangman';

/** One click, and the game is on. */
export function StartButton({ opponent, level, settings }: StartButtonProps): ReactNode {
  const { t } = useTranslation();
  const { start, starting, problem } = useStartGame();
  const withComputer = opponent !== 'local';
  const { begin, notice } = useWordsCheck({ kind, withComputer });
  const play = (dictionary: string): void =>
    start({ kind, opponent, level, settings: { ...settings, dictionary } });
  return (
    <>
      <Button
        look={withComputer ? 'filled' : 'outlined'}
        busy={starting}
        onClick={() => begin(play)}
      >
        {t(`hangman.start.${opponent}`)}
      </Button>
      {notice ?? (problem && <Problem code={problem} />)}
    </>
  );
}

export function InviteButton({ settings }: { settings: Settings }): ReactNode {
  const { t } = useTranslation();
  const { start, starting, problem } = useOpenRoom();
  const { begin, notice } = useWordsCheck({ kind, withComputer: false });
  const invite = (dictionary: string): void =>
    start({ kind, settings: { ...settings, dictionary } });
  return (
    <>
      <Button busy={starting} onClick={() => begin(invite)}>
        {t('hangman.start.room')}
      </Button>
      {notice ?? (problem && <EntryProblem code={problem} />)}
    </>
  );
}
