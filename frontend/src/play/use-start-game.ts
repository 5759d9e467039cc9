import type { Api } from '@reverse-hangman/shared/client/api';
import { codeOf, newKey } from '@reverse-hangman/shared/client/retry';
import type { Game, NewGameInput } from '@reverse-hangman/shared/contracts/game';
import type { NewRoomInput } from '@reverse-hangman/shared/contracts/room';
import { ProblemError, type Fault, type ProblemCode } from '@reverse-hangman/shared/problems';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRef } from 'react';
import { useNavigate, type NavigateOptions } from 'react-router';
import { useConnection } from '../platform/api/use-connection';
import { orOnDevice } from './device/fall-back';

export interface Starter<Request> {
  start: (request: Request) => void;
  starting: boolean;
  problem: ProblemCode | null;
  /** What exactly was wrong, where the problem says. */
  reason: Fault | undefined;
  error: Error | null;
}

/**
 * Creates something, once, and goes to the path that `create` gives. An answer may be lost, so
 * asking for the same again after a failure gets the same idempotency key.
 */
export function useStart<Request>(
  create: (api: Api, request: Request, key: string) => Promise<string>,
  options?: NavigateOptions,
  orElse?: (request: Request, asked: Promise<string>) => Promise<string>,
): Starter<Request> {
  const { callAsPlayer } = useConnection();
  const queries = useQueryClient();
  const navigate = useNavigate();
  // The second half of a double click can come before `isPending` is rendered.
  const started = useRef(false);
  const keys = useRef(new Map<string, string>());
  const { mutate, isPending, error } = useMutation({
    mutationFn(request: Request) {
      const asked = JSON.stringify([request]);
      const key = keys.current.get(asked) ?? newKey();
      keys.current.set(asked, key);
      const path = callAsPlayer((api) => create(api, request, key));
      return orElse?.(request, path) ?? path;
    },
  });

  return {
    start(request) {
      if (started.current) return;
      started.current = true;
      mutate(request, {
        onSuccess: (path) => void navigate(path, options),
        onError() {
          started.current = false;
          // A list that has just gone would explain it.
          void queries.invalidateQueries({ queryKey: ['dictionary'] });
        },
      });
    },
    starting: isPending,
    problem: error && codeOf(error),
    reason: error instanceof ProblemError ? error.reason : undefined,
    error,
  };
}

/** Creates a game and goes to it. Without the server, it is played on this device if it can be. */
export const useStartGame = (options?: NavigateOptions): Starter<NewGameInput> =>
  useStart(
    async (api, game: NewGameInput, key) =>
      `/games/${(await api('POST /games', { body: game, key })).id}`,
    options,
    orOnDevice,
  );

/** Creates a room and goes to it. */
export const useOpenRoom = (): Starter<NewRoomInput> =>
  useStart(
    async (api, room: NewRoomInput, key) =>
      `/rooms/${(await api('POST /rooms', { body: room, key })).code}`,
  );

/** The request for a game like this one. An online game has none: it takes another player. */
export function sameAgain({ kind, opponent, settings, seats }: Game): NewGameInput | undefined {
  if (opponent === 'online') return undefined;
  const level = seats.find((team) => team.computer)?.computer ?? undefined;
  const players = seats.length > 2 ? seats.length : undefined;
  return { kind, opponent, level, players, settings, seat: seats[0]?.computer ? 1 : undefined };
}
