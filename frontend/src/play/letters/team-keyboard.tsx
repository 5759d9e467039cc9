import type { Game } from '@reverse-hangman/shared/contracts/game';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/isolate';
import { useSuggestions } from '../use-suggestions';
import { Toggle } from '../../ui/toggle';
import { Keyboard } from './keyboard';
import styles from './team-keyboard.module.css';
import { letterRow } from './writing';

type TeamKeyboardProps = ComponentProps<typeof Keyboard> & { game: Game };

/** A keyboard with a switch that makes its keys mark letters for the team instead of playing them. */
export function TeamKeyboard({ game, onLetter, ...keyboard }: TeamKeyboardProps): ReactNode {
  const { t } = useTranslation();
  const [marking, setMarking] = useState(false);
  const { suggesters, toggle } = useSuggestions(game, [...keyboard.marks.keys()]);

  return (
    <div className={styles.team} data-marking={marking}>
      <div className={styles.huddle}>
        <Toggle label={t('suggestions.switch')} on={marking} toggle={() => setMarking(!marking)} />
        <p role="status">
          {suggesters.map(({ id, name, letters }) => (
            <span key={id}>
              {t('suggestions.line', {
                name: isolate(name),
                letters: letterRow(letters, keyboard.alphabet.language),
              })}{' '}
            </span>
          ))}
          {suggesters.length === 0 && t(marking ? 'suggestions.marking' : 'suggestions.hint')}
        </p>
      </div>
      <Keyboard
        {...keyboard}
        suggestedBy={(letter) =>
          suggesters.flatMap(({ name, letters }) => (letters.includes(letter) ? [name] : []))
        }
        onLetter={marking ? toggle : onLetter}
      />
    </div>
  );
}
