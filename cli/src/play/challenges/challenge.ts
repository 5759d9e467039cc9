// A challenge's own menu, and its words one after another.
import { barrierFor, playedBy, type Barrier } from '@reverse-hangman/shared/challenge-standing';
import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import { playerName } from '@reverse-hangman/shared/seats';
import { waysToSignIn } from '../account/sign-in';
import type { Client } from '../client';
import { playOne } from '../games/start';
import { askNumber, attempt, numbered, runMenu, type Action, type Menu } from '../menus/menu';
import { introduce } from '../menus/options';
import { wrap } from '../terminal/layout';
import { challengeTitle, resultBlocks, resultRows } from './results';

async function playWords(client: Client, code: string): Promise<undefined> {
  const { t, server } = client;
  for (;;) {
    const game = await server.api('POST /challenges/:code/games', { code });
    const page = await playOne(client, game);
    if (!page) return;
    const isLast = !(await server.api('GET /challenges/:code', { code })).you.canPlay;
    const answers = isLast
      ? [numbered(client, 1, t('challenge.toTable'))]
      : [
          numbered(client, 1, t('challenge.next', { context: game.kind })),
          numbered(client, 0, t('challenge.pause')),
        ];
    if (!(await askNumber(client, { ...page, answers }, 1)) || isLast) return;
  }
}

function introText(client: Client, { kind, maker, wordCount }: Challenge): string {
  const { t } = client;
  const values = { kind: t(`kinds.${kind}`), name: playerName(client, maker), count: wordCount };
  if (kind !== 'hashi') return t('terminal.challenge.intro', values);
  return wordCount > 1
    ? t('challenge.start.words', { ...values, context: kind })
    : t('challenge.start.board');
}

function playLabel({ t }: Client, challenge: Challenge): string {
  const { kind, you } = challenge;
  const played = playedBy(challenge);
  if (played > 0) return t('challenge.goOn', { context: kind, number: played + 1 });
  return t(you.role === 'maker' ? 'challenge.tryOut' : 'challenge.start.button');
}

function turnedAway(client: Client, challenge: Challenge, barrier: Barrier): Menu<Action> {
  const { t } = client;
  const text = t(`challenge.door.${barrier}.text`, { name: playerName(client, challenge.maker) });
  return {
    title: t(`challenge.door.${barrier}.title`),
    above: ({ columns }) => [wrap(text, columns)],
    items: barrier === 'accounts' ? waysToSignIn(client) : [],
  };
}

async function menuOf(client: Client, challenge: Challenge): Promise<Menu<Action>> {
  const { code, you } = challenge;
  const barrier = barrierFor(challenge, client.server.session().player);
  if (barrier) return turnedAway(client, challenge, barrier);

  async function play(): Promise<undefined> {
    if (you.role === 'visitor') await introduce(client);
    return playWords(client, code);
  }

  const rows = you.role === 'visitor' ? null : await resultRows(client, challenge);
  return {
    title: challengeTitle(client, challenge),
    above: (space) =>
      rows
        ? resultBlocks(client, challenge, rows, space)
        : [wrap(introText(client, challenge), space.columns)],
    items: you.canPlay ? [{ label: playLabel(client, challenge), value: play }] : [],
  };
}

/** Throws `not-found` if there is no such challenge. */
export async function openChallenge(client: Client, code: string): Promise<string | undefined> {
  const { t, server } = client;
  const read = (): Promise<Challenge> => server.api('GET /challenges/:code', { code });
  const { party } = await read();
  if (party && party.phase !== 'over') return t('terminal.rooms.websiteOnly');
  return runMenu(client, async () => menuOf(client, await read()));
}

/** Straight back to the board, and from there on as ever. */
export async function resumeChallenge(client: Client, code: string): Promise<string | undefined> {
  return (await attempt(client, () => playWords(client, code))) ?? openChallenge(client, code);
}
