import type { WordGame } from '@reverse-hangman/shared/games/word-games';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Dialog } from '../../ui/dialog';
import { Loading } from '../../ui/notices';

const WordBrowser = lazy(() => import('../dictionaries/word-browser'));

interface FromListProps {
  dictionary: string;
  language: Language;
  suiting: WordGame;
  onPick: (word: string) => void;
}

/** The words of an own list that suit. Once it closes, nothing of the search or the pick is left. */
export function FromList({ dictionary, language, suiting, onPick }: FromListProps): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <ButtonRow>
      <Button onClick={() => setOpen(true)}>{t('choosing.fromList')}</Button>
      <Dialog wide title={t('choosing.fromList')} open={open} onClose={() => setOpen(false)}>
        <Suspense fallback={<Loading />}>
          {open && (
            <WordBrowser
              id={dictionary}
              language={language}
              suiting={suiting}
              onPick={(word) => {
                setOpen(false);
                onPick(word);
              }}
            />
          )}
        </Suspense>
      </Dialog>
    </ButtonRow>
  );
}
