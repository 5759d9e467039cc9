import type { NewGameInput } from '@reverse-hangman/shared/contracts/game';
import type { WordGame } from '@reverse-hangman/shared/games/word-games';
import type { ComponentProps, ReactNode } from 'react';
import type { Choice } from './dictionaries/choice';
import { useWordsCheck } from './dictionaries/use-words-check';
import { Button } from '../ui/button';
import { Problem } from '../ui/notices';
import { EntryProblem } from './entry-problem';
import { useOpenRoom } from './use-open-room';
import { useStartGame } from './use-start-game';

interface InviteButtonProps extends Pick<NewGameInput, 'settings'> {
  kind: WordGame;
  /** In place of the remembered dictionary. */
  words?: Choice;
  children: ReactNode;
}

type StartButtonProps = InviteButtonProps &
  Pick<NewGameInput, 'opponent' | 'level' | 'seat'> &
  Pick<ComponentProps<typeof Button>, 'look'>;

/** One click, and a word game is on. */
export function StartButton({ words, look, children, ...game }: StartButtonProps): ReactNode {
  const { kind, opponent, settings } = game;
  const { start, starting, problem } = useStartGame();
  const { begin, notice } = useWordsCheck({ kind, withComputer: opponent !== 'local' }, words);
  const play = (dictionary: string): void =>
    start({ ...game, settings: { ...settings, dictionary } });
  return (
    <>
      <Button look={look} busy={starting} onClick={() => begin(play)}>
        {children}
      </Button>
      {notice ?? (problem && <Problem code={problem} />)}
    </>
  );
}

/** One click, and there is a private room for a word game, with a link to send. */
export function InviteButton({ kind, settings, words, children }: InviteButtonProps): ReactNode {
  const { start, starting, problem } = useOpenRoom();
  const { begin, notice } = useWordsCheck({ kind, withComputer: false }, words);
  const invite = (dictionary: string): void =>
    start({ kind, settings: { ...settings, dictionary } });
  return (
    <>
      <Button busy={starting} onClick={() => begin(invite)}>
        {children}
      </Button>
      {notice ?? (problem && <EntryProblem code={problem} />)}
    </>
  );
}
