import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useConnection, usePlayer } from '../platform/api/use-connection';
import { yourTeam } from './seats';

export interface Suggester {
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
export function useSuggestions(game: Game, used: readonly Letter[]): Suggestions {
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
