import { type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Choice } from '../../../dictionaries/choice';
import { useWordsCheck } from '../../../dictionaries/use-words-check';
import { useStartGame } from '../../../play/use-start-game';
import { Button } from '../../../ui/button';
import { Problem } from '../../../ui/notices';
import { newMatch, useMatchOptions } from './match-options';

interface StartButtonProps extends Pick<ComponentProps<typeof Button>, 'look'> {
  opponent: 'computer' | 'local';
  /** In place of the remembered dictionary. */
  words?: Choice;
}

/** One click, and the match is on. */
export function StartButton({ opponent, look, words }: StartButtonProps): ReactNode {
  const { t } = useTranslation();
  const [options] = useMatchOptions();
  const { start, starting, problem } = useStartGame();
  const { begin, notice } = useWordsCheck(
    { kind: 'reverse-hangman', withComputer: opponent === 'computer' },
    words,
  );
  return (
    <>
      <Button
        look={look}
        busy={starting}
        onClick={() => begin((id) => start(newMatch(opponent, options, id)))}
      >
        {t(`home.${opponent}`)}
      </Button>
      {notice ?? (problem && <Problem code={problem} />)}
    </>
  );
}
