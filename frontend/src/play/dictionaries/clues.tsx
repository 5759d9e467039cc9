import type { WordGame } from '@reverse-hangman/shared/games/word-games';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { remembered } from '../../platform/storage/use-stored';
import { Toggle } from '../../ui/options';
import { useChoice } from './choice';
import { isBundled } from './names';

const useClueOptions = remembered('clue-options', { clues: true });

/** What the remembered switch adds to the settings of a new game. */
export function useClueSettings(kind: WordGame): (dictionary: string) => { clues?: boolean } {
  const [{ clues }] = useClueOptions();
  return (dictionary) => (kind === 'ghost' || isBundled(dictionary) ? {} : { clues });
}

/** Only an own list has clues, so it is there while one is chosen, or `always` on a list's page. */
export function CluesToggle({ always = false }: { always?: boolean }): ReactNode {
  const { t } = useTranslation();
  const [{ clues }, change] = useClueOptions();
  const { id } = useChoice();
  if (!always && isBundled(id)) return null;
  return (
    <Toggle label={t('options.showClues')} on={clues} toggle={() => change({ clues: !clues })} />
  );
}
