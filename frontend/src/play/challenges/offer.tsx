import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { hiddenListId } from '@reverse-hangman/shared/word-lists';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink, ButtonRow } from '../../ui/button';
import { isOnDevice } from '../device/kept';
import type { Choice } from '../dictionaries/choice';
import { dictionaryIn } from '../dictionaries/names';
import { isDealt } from './board';

/** What the page that sends a word begins with. It stays out of the address, which may be shared. */
export interface Offered {
  kind: 'reverse-hangman' | 'hangman';
  word: string;
  words: Choice;
}

interface OfferWordProps {
  game: Game;
  word: string;
  language: Language;
  /** Whether to say which word, where several are in sight. */
  named?: boolean;
}

/** Leads from a finished round to sending its word. Others are yet to play a dealt one. */
export function OfferWord({ game, word, language, named }: OfferWordProps): ReactNode {
  const { t } = useTranslation();
  const id = dictionaryIn(game.settings) ?? language;
  if (isDealt(game) || isOnDevice(game)) return null;
  const offered: Offered = {
    kind: game.kind === 'hangman' ? 'hangman' : 'reverse-hangman',
    word,
    words: { id: id === hiddenListId ? language : id, language },
  };
  return (
    <ButtonRow>
      <ButtonLink look="quiet" to="/send" state={offered}>
        {named ? t('challenge.offerNamed', { word }) : t('challenge.offer')}
      </ButtonLink>
    </ButtonRow>
  );
}
