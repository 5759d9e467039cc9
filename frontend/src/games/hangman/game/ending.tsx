import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Verdict } from '../../../play/board/verdict';
import { rootsForGuesser, villainIn, type Hangman } from './game';

function toneOf(game: Hangman): ComponentProps<typeof Verdict>['tone'] {
  const { view } = game;
  if (!rootsForGuesser(game)) {
    if (view.outcome !== 'hanged') return 'bad';
    return villainIn(game) ? 'glorious' : 'good';
  }
  if (view.outcome !== 'solved') return 'bad';
  return view.lives === view.maxLives ? 'glorious' : 'good';
}

export function Ending({ game }: { game: Hangman }): ReactNode {
  const { t } = useTranslation();
  const { outcome, word, definition, credit, language } = game.view;
  if (word === null) return null;
  return (
    <Verdict
      stamp={outcome ? t(`hangman.outcomes.${outcome}`) : t('outcomes.unfinished')}
      tone={toneOf(game)}
      word={word}
      definition={definition}
      credit={credit}
      language={language}
    />
  );
}
