import type { Administration } from '@reverse-hangman/history-service';
import { counted } from '../command';

/** Each line as its cells. */
export type Lines = AsyncGenerator<string[]>;

const dayOf = (time: Date): string => time.toISOString().slice(0, 10);

export async function* list(
  accounts: Administration,
  filter: Parameters<Administration['list']>[0],
): Lines {
  for await (const { name, createdAt, id, bannedAt } of accounts.list(filter))
    yield [name, dayOf(createdAt), id, ...(bannedAt ? ['banned'] : [])];
}

export async function* show(accounts: Administration, typed: string): Lines {
  const { name, id, createdAt, bannedAt, games, ratings } = await accounts.show(typed);
  yield ['name', name];
  yield ['id', id];
  yield ['joined', dayOf(createdAt)];
  yield ['banned', bannedAt ? dayOf(bannedAt) : 'no'];
  yield ['games', String(games)];
  for (const [kind, { rating, games: rated }] of Object.entries(ratings)) {
    if (rated > 0)
      yield ['rating', `${Math.round(rating)} in ${kind}, after ${counted(rated, 'game')}`];
  }
}

export async function* rename(accounts: Administration, typed: string, newName: string): Lines {
  const { name } = await accounts.rename(typed, newName);
  yield [`${typed} is now ${name}, and has to sign in again under that name.`];
}

export async function* ban(accounts: Administration, typed: string): Lines {
  yield [`${(await accounts.ban(typed)).name} is banned, and is signed out everywhere.`];
}

export async function* unban(accounts: Administration, typed: string): Lines {
  yield [`${(await accounts.unban(typed)).name} may sign in.`];
}

export async function* resetPassword(accounts: Administration, typed: string): Lines {
  const { name, bannedAt, password } = await accounts.resetPassword(typed);
  yield [
    `${name} is signed out everywhere${bannedAt ? ', and still banned' : ''}. The new password is:`,
  ];
  yield [password];
}
