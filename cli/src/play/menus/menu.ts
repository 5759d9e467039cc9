import { distinctLetterRange } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Client } from '../client';
import { barrierIn, barrierText } from '../server/closed-site';
import { beside, chunks, cut, gutter, heightOf, pad, table, widthOf } from '../terminal/layout';
import type { Block, Page, Question, Size } from '../terminal/terminal';

export interface Item<Value> {
  label: string;
  /** Beside the label, such as what a setting is set to. */
  note?: string;
  value: Value;
}

export interface Menu<Value> extends Pick<Page, 'title' | 'status' | 'notice' | 'prompt'> {
  /** Given the room that the items leave. */
  above?: (space: Size) => Block[];
  items: Item<Value>[];
  /** What 0 does, if not to go back. */
  zero?: string;
}

/** It may give a notice for the menu that it returns to. */
export type Action = () => Promise<string | undefined>;

const longestColumn = 13;
const mostItems = 2 * longestColumn;

export const numbered = ({ paint }: Client, number: number, label: string): string =>
  `${paint('accent', String(number))} ${label}`;

/** Typed text as a whole number within the range, or else null. */
export function numberIn(typed: string, least: number, most: number): number | null {
  const digits = typed.normalize('NFKC').trim();
  return /^\d+$/.test(digits) && +digits >= least && +digits <= most ? +digits : null;
}

function listOf<Value>(client: Client, { items, zero }: Menu<Value>, columns: number): Block {
  const { t, paint } = client;
  const row = (number: number, label: string, note = ''): string[] => [
    `${paint('accent', String(number).padStart(2))}  ${label}`,
    paint('prize', note),
  ];
  const rows = items.map(({ label, note }, index) => row(index + 1, label, note));
  const last = table([row(0, paint('faint', zero ?? t('terminal.menu.back')))]);
  if (rows.length <= longestColumn) return [...table(rows), ...last];

  const half = Math.floor((columns - gutter) / 2);
  const [left = [], right = []] = chunks(rows, Math.ceil(rows.length / 2)).map((part) =>
    table(part).map((line) => cut(line, half)),
  );
  const width = Math.min(widthOf(left) + gutter, half);
  return [
    ...beside(
      left.map((line) => pad(line, width)),
      right,
    ),
    ...last,
  ];
}

/** Asks until the answer is a number from 0 to `most`. Null if the question is withdrawn. */
export async function askNumber(
  { terminal, t }: Client,
  page: Page,
  most: number,
  question?: Question,
): Promise<number | null> {
  for (let { notice } = page; ; notice = t('terminal.menu.range', { least: 0, most })) {
    const typed = await terminal.ask({ ...page, notice }, question);
    if (typed === null) return null;
    const number = numberIn(typed, 0, most);
    if (number !== null) return number;
  }
}

export const menuPage = <Value>(client: Client, menu: Menu<Value>): Page => ({
  ...menu,
  prompt: menu.prompt ?? client.t('terminal.menu.prompt'),
  body({ columns, rows }) {
    const list = listOf(client, menu, columns);
    return [...(menu.above?.({ columns, rows: rows - heightOf([list]) }) ?? []), list];
  },
});

/** The item that was chosen, or undefined for 0. A long list goes on under its last item. */
export async function choose<Value>(
  client: Client,
  menu: Menu<Value>,
): Promise<Item<Value> | undefined> {
  const isLong = menu.items.length > mostItems;
  const shown = isLong ? menu.items.slice(0, mostItems - 1) : menu.items;
  const items: Item<unknown>[] = isLong
    ? [...shown, { label: `${client.t('site.more')}…`, value: null }]
    : shown;
  const number = await askNumber(client, menuPage(client, { ...menu, items }), items.length);
  if (!number) return undefined;
  return shown[number - 1] ?? choose(client, { ...menu, items: menu.items.slice(shown.length) });
}

/** Runs an action, and makes a notice of a refusal. */
export const attempt = (client: Client, action: Action): Promise<string | undefined> =>
  action().catch((error: unknown) => problemText(client, error));

/**
 * Comes back to the menu after each of its actions, until the player leaves it. It also ends when
 * nobody is signed in any more, and hands on the notice of a signing out.
 */
export async function runMenu(
  client: Client,
  build: () => Menu<Action> | Promise<Menu<Action>>,
  firstNotice?: string,
): Promise<string | undefined> {
  const { server } = client;
  let notice = firstNotice;
  while (!server.absence()) {
    const menu = await build();
    if (server.absence()) break;
    const item = await choose(client, { ...menu, notice });
    if (!item) return undefined;
    notice = await attempt(client, item.value);
  }
  return server.absence()?.why === 'signedOut' ? notice : undefined;
}

/** A line of text, or undefined for an empty one. */
export async function askText(
  { terminal, t }: Client,
  page: Pick<Page, 'title' | 'prompt' | 'notice'> & Partial<Page>,
  question?: Question,
): Promise<string | undefined> {
  const whole = { body: () => [], hint: t('terminal.menu.emptyBack'), ...page };
  const typed = (await terminal.ask(whole, question)) ?? '';
  return typed.trim() === '' ? undefined : typed;
}

/** Something that cannot be done, already put into words. */
export class Obstacle extends Error {
  override readonly name = 'Obstacle';
}

/** Words for a refusal. Any other error is thrown on. */
export function problemText({ t }: Client, error: unknown): string {
  if (error instanceof Obstacle) return error.message;
  if (!(error instanceof ProblemError)) throw error;
  const barrier = barrierIn(error);
  if (barrier) return barrierText(barrier, t);
  const text = t(`problems.${error.code}`, { ...distinctLetterRange });
  switch (error.code) {
    case 'service-unavailable':
      return `${text} ${t('terminal.problems.tryAgain')}`;
    case 'unauthenticated':
      return t('terminal.problems.unauthenticated');
    case 'invalid-request':
      return `${text} (${error.message.slice(0, 100)})`;
    default:
      return text;
  }
}
