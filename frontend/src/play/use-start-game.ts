import type { NewGameInput } from '@reverse-hangman/shared/contracts/game';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { useNavigate } from 'react-router';
import { codeOf } from '../api/problems';
import { useConnection } from '../api/use-connection';

interface GameStarter {
  start: (game: NewGameInput) => void;
  starting: boolean;
  problem: ProblemCode | null;
}

/** Creates a game and goes to it. */
export function useStartGame(): GameStarter {
  const { callAsPlayer } = useConnection();
  const navigate = useNavigate();
  // The second half of a double click can come before `isPending` is rendered.
  const started = useRef(false);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (game: NewGameInput) => callAsPlayer((api) => api.createGame(game)),
  });

  return {
    start(game) {
      if (started.current) return;
      started.current = true;
      mutate(game, {
        onSuccess: ({ id }) => void navigate(`/games/${id}`),
        onError: () => (started.current = false),
      });
    },
    starting: isPending,
    problem: error && codeOf(error),
  };
}
