// Never run, only checked against the generated types: what a client must be able to write.
import createClient from 'openapi-fetch';
import type { components, paths } from './api.js';

type Schemas = components['schemas'];

const api = createClient<paths>();
const params = { path: { gameId: 'game', code: 'ROOM' } };
const is = <Type,>(value: Type) => value;

const { data: game } = await api.GET('/games/{gameId}', { params });
is<Schemas['Game'] | undefined>(game);
if (game?.kind === 'reverse-hangman') {
  is<number | null>(game.view.lives);
  if (game.view.phase === 'guessing') is<number>(game.view.lives);
}
if (game?.kind === 'hashi' && game.view.hint?.bridges[0]) {
  const body = { type: 'bridge', ...game.view.hint.bridges[0] } as const;
  const { error } = await api.POST('/games/{gameId}/moves', { params, body });
  if (error?.code === 'illegal-bridge') is<string>(error.detail);
  // @ts-expect-error: only an account's name can be taken
  if (error?.code === 'name-taken') is(error);
}

const { data: room } = await api.PATCH('/rooms/{code}', {
  params,
  body: { settings: { lives: 7 } },
});
is<Schemas['Room'] | undefined>(room);
if (room?.kind === 'hangman') is<number>(room.settings.lives);

const { data: page } = await api.GET('/history', { params: { query: { limit: 5 } } });
for (const item of page?.items ?? []) if (item.kind === 'ghost') is<3 | 4>(item.settings.minLength);

const { data: finished } = await api.GET('/history/{gameId}', { params });
is<Schemas['FinishedGame'] | undefined>(finished);
if (finished?.kind === 'ghost') is<string>(finished.view.fragment);
for (const { move } of finished?.moves ?? []) if (move.type === 'guess') is<string>(move.letter);

await api.POST('/dictionaries', { body: 'planet, comet', bodySerializer: (file) => file });

// @ts-expect-error: Ghost has no lives
await api.POST('/games', { body: { kind: 'ghost', opponent: 'local', settings: { lives: 7 } } });
// @ts-expect-error: a guess is of a letter
await api.POST('/games/{gameId}/moves', { params, body: { type: 'guess' } });
