import type { Api } from '@reverse-hangman/shared/client/api';
import { makeCursor } from '@reverse-hangman/shared/node/paging';
import { percentile } from '../server-process';
import type { People } from './fill';

export type Timing = Record<'median' | 'p95' | 'slowest', number>;

type Send = (nth: number) => Promise<unknown>;

/** The first call, which finds every cache cold, counts like the others. */
export async function measure(calls: number, send: Send): Promise<Timing> {
  const times: number[] = [];
  for (let nth = 0; nth < calls; nth++) {
    const began = performance.now();
    await send(nth);
    times.push(performance.now() - began);
  }
  const at = (percent: number): number => Math.round(Number(percentile(times, percent)));
  return { median: at(50), p95: at(95), slowest: at(100) };
}

export function requestsOf(api: Api, { busiest, players, idle }: People): Record<string, Send> {
  const player = (nth: number): { id: string } => ({ id: players[nth % players.length] ?? '' });
  const nameOf = (nth: number): string => idle[nth]?.name ?? '';
  const search = (query: object): Promise<unknown> =>
    api('GET /admin/accounts', { query: { limit: 20, ...query } });

  return {
    'who am I': () => api('GET /accounts/me'),
    overview: () => api('GET /admin/overview'),
    'overview: live games': () => api('GET /admin/overview/games'),
    'overview: words': () => api('GET /admin/overview/words'),
    'overview: backups': () => api('GET /admin/overview/backups'),
    'accounts: a deep page': (nth) => search({ cursor: makeCursor(nameOf(nth)) }),
    'accounts: a whole name': (nth) => search({ name: nameOf(nth) }),
    'accounts: part of a name': (nth) => search({ name: nameOf(nth).slice(2, 5) }),
    'accounts: no such name': (nth) => search({ name: `nobody${nth}` }),
    'accounts: banned': () => search({ only: 'banned' }),
    'accounts: bots': () => search({ only: 'bot' }),
    'accounts: admins': () => search({ only: 'admin' }),
    'an account': (nth) => api('GET /admin/accounts/:id', player(nth)),
    'the busiest account': () => api('GET /admin/accounts/:id', { id: busiest }),
    reports: () => api('GET /admin/reports'),
    'public rooms': () => api('GET /admin/things'),
    'rulings on words': () => api('GET /admin/words'),
    'invitations to sign up': () => api('GET /admin/sign-up-invitations'),
    'log: first page': () => api('GET /admin/log'),
    'log: a deep page': (nth) =>
      api('GET /admin/log', { query: { cursor: makeCursor(100 + nth) } }),
    ban: (nth) => api('PUT /admin/accounts/:id/ban', player(nth)),
    unban: (nth) => api('DELETE /admin/accounts/:id/ban', player(nth)),
    rename: (nth) =>
      api('PUT /admin/accounts/:id/name', {
        ...player(nth),
        body: { name: `Pupil ${2 * nth + 2}` },
      }),
    'reset a password': (nth) => api('POST /admin/accounts/:id/password', player(nth)),
    'mark as a bot': (nth) => api('PUT /admin/accounts/:id/bot', player(nth)),
  };
}
