// Signing in and out. A password goes to the server, and nowhere else.
import { sessionSchema } from '@reverse-hangman/shared/contracts/player';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Client } from '../client';
import { askText, choose, problemText, type Action, type Item } from '../menus/menu';
import { savedFolder } from '../saved';
import { isProblem, printableApi } from '../server/api';
import { sessionOf } from '../server/connection';
import type { KeptSession } from '../server/kept';
import { printable } from '../server/printable';
import { wrap } from '../terminal/layout';
import type { Block, Size } from '../terminal/terminal';

/** Undefined if the player goes back. */
type Way = (client: Client) => Promise<KeptSession | undefined>;

function warning({ t, paint, server }: Client, { columns }: Size): Block[] {
  const { protocol, hostname } = new URL(server.url);
  const isSafe = protocol === 'https:' || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
  return [
    wrap(paint('faint', server.url), columns),
    wrap(isSafe ? '' : paint('bad', t('terminal.account.unencrypted')), columns),
  ];
}

function refusalText(client: Client, error: unknown): string {
  const { t } = client;
  if (isProblem(error, 'unauthenticated', 'invalid-request')) return t('account.wrongCredentials');
  if (isProblem(error, 'rate-limited')) return t('account.throttled');
  const isBanned = error instanceof ProblemError && error.reason === 'banned';
  return isBanned ? t('account.banned') : problemText(client, error);
}

const byPassword: Way = async (client) => {
  const { t, server } = client;
  const page = { title: t('account.signIn'), body: (space: Size) => warning(client, space) };
  const name = await askText(client, { ...page, prompt: t('terminal.account.namePrompt') });
  if (name === undefined) return undefined;

  const api = printableApi(server.url, () => undefined);
  const title = `${page.title} · ${printable(name).trim()}`;
  const prompt = t('terminal.account.passwordPrompt');
  // After a refusal it is the password that is asked for again, so that no second try shows.
  for (let notice: string | undefined; ;) {
    const password = await askText(client, { ...page, title, prompt, notice }, { hidden: true });
    if (password === undefined) return undefined;
    try {
      return sessionSchema.parse(await api('POST /sessions', { body: { name, password } }));
    } catch (error) {
      notice = refusalText(client, error);
    }
  }
};

const tokenPattern = /^[\w-]+\.[\w-]+\.[\w-]+$/;

/** For a token that the server has taken. No route tells its scope, but its claims do. */
function onlyReads(token: string): boolean {
  const [, claims = ''] = token.split('.');
  return Buffer.from(claims, 'base64url').includes('"scope":"read"');
}

const byToken: Way = async (client) => {
  const { t, server } = client;
  const page = {
    title: t('account.signIn'),
    body: (space: Size) => warning(client, space),
    prompt: t('terminal.account.tokenPrompt', { url: server.url }),
  };
  for (let notice: string | undefined; ;) {
    const token = (await askText(client, { ...page, notice }, { hidden: true }))?.trim();
    if (token === undefined) return undefined;
    notice = t('terminal.account.badToken');
    if (!tokenPattern.test(token)) continue;
    try {
      const session = await sessionOf(server.url, token);
      if (onlyReads(token)) notice = t('terminal.account.readOnly');
      else if (!session.player.guest) return { ...session, isPasted: true };
    } catch (error) {
      if (!isProblem(error, 'unauthenticated')) notice = problemText(client, error);
    }
  }
};

/** Ends the session on the server. It gives a notice if the token goes on working. */
async function end({ t, server }: Client, session: KeptSession): Promise<string | undefined> {
  const { url } = server;
  if (session.isPasted) return t('terminal.account.tokenStays', { url });
  return printableApi(
    url,
    () => session.token,
  )('DELETE /sessions/current').then(
    () => undefined,
    () => t('terminal.account.untold'),
  );
}

export function waysToSignIn(client: Client): Item<Action>[] {
  const { t, server } = client;
  const by = (way: Way) => async (): Promise<string | undefined> => {
    const session = await way(client);
    if (!session) return undefined;
    const former = server.account();
    const isSaved = server.enterAsAccount(session);
    if (former) await end(client, former);
    return isSaved ? undefined : t('terminal.options.unsaved', { folder: savedFolder });
  };
  return [
    { label: t('provider.withPassword'), value: by(byPassword) },
    { label: t('terminal.account.withToken'), value: by(byToken) },
  ];
}

export async function signIn(client: Client): Promise<string | undefined> {
  const way = await choose(client, {
    title: client.t('account.signIn'),
    items: waysToSignIn(client),
  });
  return way?.value();
}

async function signOut(client: Client, account: KeptSession): Promise<string | undefined> {
  const { t, server } = client;
  const isSure = await choose(client, {
    title: t('account.title'),
    above: ({ columns }) => [wrap(t('account.intro', { name: account.player.name }), columns)],
    items: [{ label: t('account.signOut'), value: true }],
  });
  if (!isSure) return undefined;
  server.forgetAccount();
  return end(client, account);
}

/** For the first menu. There is none on the terminal's own server, or for the environment's token. */
export function accountItems(client: Client): Item<Action>[] {
  const { t, server } = client;
  const account = server.account();
  if (account) return [{ label: t('account.signOut'), value: () => signOut(client, account) }];
  if (server.isOwn || !server.session().player.guest) return [];
  return [{ label: t('account.signIn'), value: () => signIn(client) }];
}
