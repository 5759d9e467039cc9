// The daily word and the daily board: their menu, a try, and how it went.
import type { DailyChallenge, ResultCount } from '@reverse-hangman/shared/contracts/daily';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { dailyKinds, isFromArchive, type DailyKind } from '@reverse-hangman/shared/games/daily';
import { dailyShape } from '@reverse-hangman/shared/games/hashi/terms';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Client } from '../client';
import { drawingFor } from '../drawings/choice';
import { playOne } from '../games/start';
import { dictionarySetting, languageName, savedDictionary } from '../menus/dictionaries';
import { askNumber, choose, numbered, runMenu, type Action, type Item } from '../menus/menu';
import { table, wrap } from '../terminal/layout';
import type { Block, Size } from '../terminal/terminal';

const barLength = 20;

/** Empty in a language that has no daily word. */
async function todays({ server }: Client, dictionary?: string): Promise<DailyChallenge[]> {
  try {
    return (await server.api('GET /daily', { query: { dictionary } })).items;
  } catch (error) {
    if (error instanceof ProblemError && error.reason === 'no-daily') return [];
    throw error;
  }
}

const streakText = ({ t }: Client, streak: number | null): string =>
  streak === null ? t('daily.noStreak') : t('daily.streak', { count: streak });

function nextText({ t }: Client, { kind, endsAt }: DailyChallenge): string {
  const minutes = Math.max(Math.ceil((Date.parse(endsAt) - Date.now()) / 60_000), 0);
  const time = t('daily.timeLeft', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  return `${t('daily.next', { context: kind })} ${time}`;
}

function chart(client: Client, game: Game, results: ResultCount[]): Block {
  const { t, paint } = client;
  const most = Math.max(...results.map(({ count }) => count));
  const label = ({ outcome, points }: ResultCount): string =>
    game.kind === 'hashi'
      ? t(`daily.minutes.${points > 1 ? 'between' : 'first'}`, { from: points - 1, to: points })
      : t('daily.share.outcome', {
          outcome: t(`outcomes.${outcome}`, { context: drawingFor(client, game.settings) }),
          points: t('match.points', { count: points }),
        });
  return table(
    results.map((result) => [
      label(result),
      `${paint('accent', '█'.repeat(Math.ceil((barLength * result.count) / most)))} ${result.count}`,
    ]),
  );
}

function everybody(client: Client, game: Game, daily: DailyChallenge, space: Size): Block[] {
  const { t, paint } = client;
  const { results } = daily;
  const count = results?.reduce((sum, result) => sum + result.count, 0) ?? 0;
  const none = t(results ? 'daily.nobody' : 'daily.noResults');
  return [
    wrap(count > 0 ? t('daily.finished', { count }) : none, space.columns),
    chart(client, game, results ?? []).slice(0, Math.max(space.rows - 6, 1)),
    wrap(paint('faint', nextText(client, daily)), space.columns),
  ];
}

/** Plays a try to its end, or shows one that has ended, with the streak. */
export async function playDaily(client: Client, game: Game): Promise<undefined> {
  const { t } = client;
  const last = await playOne(client, game);
  if (!last) return;
  const { dictionary } = game.settings;
  const all = await todays(client, typeof dictionary === 'string' ? dictionary : undefined).catch(
    () => [],
  );
  const daily = all.find(({ kind }) => kind === game.kind);
  const note = isFromArchive(game)
    ? t('daily.archive.played')
    : streakText(client, daily?.streak ?? null);
  const page = { ...last, prompt: [last.prompt, note].filter(Boolean).join(' ') };
  const back = numbered(client, 0, t('terminal.table.toMenu'));

  // A site can keep its results to accounts, and a try may be of an earlier day.
  if (daily?.date !== game.daily || daily.results?.length === 0) {
    await askNumber(client, { ...page, answers: [back] }, 0);
    return;
  }
  const answers = [numbered(client, 1, t('daily.results')), back];
  if (!(await askNumber(client, { ...page, answers }, 1))) return;
  await choose(client, {
    title: t('daily.results'),
    above: (space) => everybody(client, game, daily, space),
    items: [],
  });
}

function entry(client: Client, kind: DailyKind, daily: DailyChallenge | undefined): Item<Action> {
  const { t, paint, server } = client;
  const label = paint('strong', t('daily.play', { context: kind }));
  if (!daily) return { label, value: () => Promise.resolve(t('daily.noWord')) };
  const { status, streak, dictionary } = daily;
  const query = { dictionary: dictionary ?? undefined };
  return {
    label,
    note: [status !== 'open' && t(`daily.entry.${status}`), streak && streakText(client, streak)]
      .filter(Boolean)
      .join(' · '),
    value: async () => playDaily(client, await server.api('POST /daily/:kind', { kind, query })),
  };
}

export const dailyTitle = ({ t }: Client): string =>
  dailyKinds.map((kind) => t('daily.title', { context: kind })).join(', ');

/** The word is in the language of the chosen words. */
export const runDailyMenu = (client: Client): Promise<string | undefined> =>
  runMenu(client, async () => {
    const { t } = client;
    const words = await savedDictionary(client).catch(() => null);
    const code = words?.language ?? 'en';
    const inLanguage = await todays(client, code);
    const dailies =
      inLanguage.length > 0
        ? inLanguage
        : (await todays(client)).filter(({ dictionary }) => dictionary === null);
    const values = { ...dailyShape, language: languageName(code, client.language()) };
    return {
      title: dailyTitle(client),
      above: ({ columns }) =>
        dailyKinds.map((kind) => wrap(t('daily.intro', { ...values, context: kind }), columns)),
      items: [
        ...dailyKinds.map((kind) =>
          entry(
            client,
            kind,
            dailies.find((daily) => daily.kind === kind),
          ),
        ),
        dictionarySetting(client, words),
      ],
    };
  });
