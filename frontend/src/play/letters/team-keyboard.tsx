import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { useMutation } from '@tanstack/react-query';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { Toggle } from '../../ui/options';
import { yourTeam } from '../seats';
import { Keyboard } from './keyboard';
import styles from './team-keyboard.module.css';
import { letterRow } from './writing';

interface Suggester {
  id: string;
  name: string;
  letters: Letter[];
}

interface Suggestions {
  /** The members of the reader's team who have marked something. */
  suggesters: Suggester[];
  toggle: (letter: Letter) => void;
}

/** The reader's own marks show at once, ahead of the server. `used` letters cannot be marked. */
function useSuggestions(game: Game, used: readonly Letter[]): Suggestions {
  const { call } = useConnection();
  const you = usePlayer()?.id;
  const [unconfirmed, setUnconfirmed] = useState<Letter[]>();
  const { mutate } = useMutation({
    mutationFn: ({ letters, turn }: { letters: Letter[]; turn: Game['turn'] }) =>
      call((api) => api('PUT /games/:id/suggestions', { id: game.id, body: { letters, turn } })),
    onError: () => setUnconfirmed(undefined),
    // Each list replaces the one before, so they must arrive in order.
    scope: { id: 'suggestions' },
  });

  const markedBy = (id: string | undefined): Letter[] =>
    game.suggestions.flatMap(({ playerId, letter }) => (playerId === id ? [letter] : [])).sort();
  const own = unconfirmed?.filter((letter) => !used.includes(letter)) ?? markedBy(you);
  if (unconfirmed && own.join() === markedBy(you).join()) setUnconfirmed(undefined);

  return {
    suggesters: yourTeam(game)
      .map(({ id, name }) => ({ id, name, letters: id === you ? own : markedBy(id) }))
      .filter(({ letters }) => letters.length > 0),
    toggle(letter) {
      const next = own.includes(letter) ? own.filter((one) => one !== letter) : [...own, letter];
      setUnconfirmed(next.toSorted());
      mutate({ letters: next, turn: game.turn });
    },
  };
}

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
        onSwipe={marking ? undefined : keyboard.onSwipe}
      />
    </div>
  );
}
