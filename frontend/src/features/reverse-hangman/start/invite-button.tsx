import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Choice } from '../../../dictionaries/choice';
import { useWordsCheck } from '../../../dictionaries/use-words-check';
import { EntryProblem } from '../../../play/entry-problem';
import { useOpenRoom } from '../../../play/use-open-room';
import { Button } from '../../../ui/button';
import { useMatchOptions } from './match-options';

/** One click, and there is a private room with a link to send. */
export function InviteButton({ words }: { words?: Choice }): ReactNode {
  const { t } = useTranslation();
  const [{ level, ...settings }] = useMatchOptions();
  const { start, starting, problem } = useOpenRoom();
  const { begin, notice } = useWordsCheck({ kind: 'reverse-hangman', withComputer: false }, words);
  const invite = (dictionary: string): void =>
    start({ kind: 'reverse-hangman', settings: { ...settings, dictionary } });
  return (
    <>
      <Button busy={starting} onClick={() => begin(invite)}>
        {t('home.friend')}
      </Button>
      {notice ?? (problem && <EntryProblem code={problem} />)}
    </>
  );
}
