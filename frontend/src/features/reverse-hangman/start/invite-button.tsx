import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EntryProblem } from '../../../play/entry-problem';
import { useOpenRoom } from '../../../play/use-open-room';
import { Button } from '../../../ui/button';
import { useMatchOptions } from './match-options';

/** One click, and there is a private room with a link to send. */
export function InviteButton(): ReactNode {
  const { t } = useTranslation();
  const [{ level, ...settings }] = useMatchOptions();
  const { start, starting, problem } = useOpenRoom();
  return (
    <>
      <Button busy={starting} onClick={() => start({ kind: 'reverse-hangman', settings })}>
        {t('home.friend')}
      </Button>
      {problem && <EntryProblem code={problem} />}
    </>
  );
}
