import type { ViewWithWord } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import {
  isShortOfGoal,
  openingFor,
  openingPlayed,
  rarestFirst,
  runOf,
} from '@reverse-hangman/shared/games/reverse-hangman/opening';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useKeyDown } from '../../../platform/hooks';
import { openings } from '../../../platform/preferences';
import { useStored } from '../../../platform/storage/use-stored';
import { useTapGuard } from '../../../play/tap-guard';
import { Button } from '../../../ui/button';
import styles from './buttons.module.css';
import type { Opening } from './use-opening';

const fewestToKeep = 3;

/** The opening that has just been played, with the rest of a swipe that a hit cut short. */
function justPlayed(view: ViewWithWord, { ended }: Opening): string {
  const played = openingPlayed(view);
  if (view.phase !== 'guessing' || played.length < view.guessed.length) return '';
  if (ended?.isSwipe) return [...ended.before, ...ended.letters].join('');
  return view.lives < view.maxLives || !isShortOfGoal(view) ? played.join('') : '';
}

interface OpeningProps {
  view: ViewWithWord;
  opening: Opening;
}

/** Offered for an opening that the button would not have played anyway. */
function Keep({ view, opening }: OpeningProps): ReactNode {
  const { t } = useTranslation();
  const own = useStored(openings);
  const [isKept, setKept] = useState(false);
  const { language } = view;
  const letters = justPlayed(view, opening);
  const usual = runOf({ ...view, guessed: [] }, (own?.[language] ?? '') + rarestFirst(language));
  const isNew = letters.length >= fewestToKeep && !usual.letters.join('').startsWith(letters);

  function keep(): void {
    openings.set({ ...own, [language]: letters });
    setKept(true);
  }

  return (
    (isNew || isKept) && (
      <span>
        <Button look="quiet" busy={isKept} onClick={keep}>
          {t(isKept ? 'opening.kept' : 'opening.keep')}
        </Button>
      </span>
    )
  );
}

type ButtonsProps = OpeningProps & {
  /** What else lies in that corner. */
  beside: 'hint' | 'reactions' | undefined;
};

/** Lies in a corner beside the drawing, so that it takes no room from the keys. */
export function OpeningButtons({ view, opening, beside }: ButtonsProps): ReactNode {
  const { t } = useTranslation();
  const { start, stop, ended } = opening;
  // A finger may still be on its way to "Stop" when a run ends by itself.
  const guard = useTapGuard(ended && 'ended');
  const button = useRef<HTMLButtonElement>(null);

  useKeyDown((event) => {
    if (event.key === 'Escape') stop?.();
    // Space belongs to a control that has the focus, unless that is a key which is spent.
    const isTaken = document.activeElement?.matches('button:not([aria-disabled=true]), summary');
    if (event.key !== ' ' || event.repeat || isTaken || !button.current) return;
    event.preventDefault();
    button.current.click();
  });

  return (
    <div className={styles.corner} data-seat={view.guesser} data-beside={beside} {...guard}>
      {(stop ?? (start && view.lives === view.maxLives)) && (
        <Button
          ref={button}
          aria-keyshortcuts="Space"
          title={t('opening.how')}
          onClick={stop ?? (() => start?.(openingFor(view, openings.get())))}
        >
          {t(stop ? 'opening.stop' : 'opening.play')}
        </Button>
      )}
      {!stop && <Keep key={view.guessed.length} view={view} opening={opening} />}
    </div>
  );
}
