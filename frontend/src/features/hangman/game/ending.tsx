import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Verdict } from '../../../board/verdict';
import { villainIn, type Hangman } from './game';

/** As the reader takes it, who is on the guesser's side unless they gave the word alone. */
function toneOf(game: Hangman): ComponentProps<typeof Verdict>['tone'] {
  const { yourSeats, view } = game;
  if (yourSeats.length > 0 && !yourSeats.includes(view.guesser)) {
    if (view.outcome !== 'hanged') return 'bad';
    return villainIn(game) ? 'glorious' : 'good';
  }
  if (view.outcome !== 'solved') return 'bad';
  return view.lives === view.maxLives ? 'glorious' : 'good';
}

export function Ending({ game }: { game: Hangman }): ReactNode {
  const { t } = useTranslation();
  const { outcome, word, definition, language } = game.view;
  if (word === null) return null;
  return (
    <Verdict
      stamp={outcome ? t(`hangman.outcomes.${outcome}`) : t('outcomes.unfinished')}
      tone={toneOf(game)}
      word={word}
      definition={definition}
      language={language}
    />
  );
}
