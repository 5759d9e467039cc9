// What the player has begun, with the slow games that wait for them on top.
import { waitingGames } from '@reverse-hangman/shared/client/waiting-games';
import type { ChallengeOutline } from '@reverse-hangman/shared/contracts/challenge';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { daysLeftText } from '@reverse-hangman/shared/days-left';
import { startOf } from '@reverse-hangman/shared/games/daily';
import { playerName, seatToPlay } from '@reverse-hangman/shared/seats';
import { openChallenge, resumeChallenge } from '../challenges/challenge';
import { challengeTitle } from '../challenges/results';
import type { Client } from '../client';
import { playDaily } from '../daily/daily';
import { gameName } from '../games/names';
import { playSlowGames } from '../games/slow';
import { playOn } from '../games/start';
import { isPlayable } from '../games/table';
import { shapeName } from '../hashi/stage';
import { cut } from '../terminal/layout';
import { goTo } from './join';
import { choose, type Action, type Item } from './menu';

/** One turn leads to the next, so the waiting games need not all be listed. */
const most = { shown: 12, waiting: 6, challenges: 3, labelColumns: 44 };

function describe(client: Client, game: Game): string {
  const { t } = client;
  if (game.daily) return t('myGames.daily', { context: game.kind, when: startOf(game.daily) });
  if (game.challenge) return t('myGames.board', { kind: gameName(client, game) });
  const others = game.seats.filter((_team, seat) => !game.yourSeats.includes(seat));
  const against = t(`myGames.against.${game.opponent}`, {
    level: t(`levels.${others[0]?.computer ?? 'medium'}`),
    names: others.flatMap(({ players, computer }) =>
      computer ? t('seats.computer') : players.map((player) => playerName(client, player)),
    ),
  });
  const shape = game.kind === 'hashi' ? ` (${shapeName(client, game.view)})` : '';
  return t('myGames.line', { kind: gameName(client, game) + shape, against });
}

function noteOn({ t, language }: Client, game: Game): string {
  if (!game.days || !game.deadline) {
    const when = new Intl.DateTimeFormat(language(), { dateStyle: 'short', timeStyle: 'short' });
    return when.format(Date.parse(game.startedAt));
  }
  if (seatToPlay(game) === undefined) return t('slow.theirTurn');
  const time = daysLeftText(t, Date.parse(game.deadline) - Date.now());
  return `${t('slow.yourTurn')} · ${t('slow.left', { time })}`;
}

async function resume(client: Client, listed: Game): Promise<string | undefined> {
  const { id, days, challenge } = listed;
  const code = listed.roomCode ?? challenge?.roomCode;
  if (code) return goTo(client, { kind: 'room', code });
  if (challenge) return resumeChallenge(client, challenge.code);
  if (days) return playSlowGames(client, id);
  const game = await client.server.api('GET /games/:id', { id });
  return game.daily ? playDaily(client, game) : playOn(client, game);
}

/** Those that were stopped between two words, and so have no board among the games. */
async function stoppedChallenges({ server }: Client, games: Game[]): Promise<ChallengeOutline[]> {
  const { items } = await server.api('GET /challenges');
  return items.filter(
    ({ code, role, status, isParty, played, wordCount }) =>
      role === 'player' &&
      status === 'open' &&
      !isParty &&
      played < wordCount &&
      !games.some(({ challenge }) => challenge?.code === code),
  );
}

async function unfinished(client: Client): Promise<Item<Action>[]> {
  const { t, server } = client;
  const [waiting, open] = await Promise.all([
    waitingGames(server.api),
    server.api('GET /games', { query: { limit: most.shown } }),
  ]);
  const urgent = waiting.slice(0, most.waiting);
  const others = open.items.filter(({ id }) => !urgent.some((game) => game.id === id));
  const challenges = (await stoppedChallenges(client, open.items)).slice(0, most.challenges);
  const games = [...urgent, ...others].filter(isPlayable).slice(0, most.shown - challenges.length);
  return [
    ...games.map((game) => ({
      label: describe(client, game),
      note: noteOn(client, game),
      value: () => resume(client, game),
    })),
    ...challenges.map((challenge) => ({
      label: challengeTitle(client, challenge),
      note: t('challenge.progress', { played: challenge.played, wordCount: challenge.wordCount }),
      value: () => openChallenge(client, challenge.code),
    })),
  ].map((item) =>
    urgent.length > 0 ? { ...item, label: cut(item.label, most.labelColumns) } : item,
  );
}

async function chooseUnfinished(client: Client): Promise<string | undefined> {
  const { t } = client;
  const items = await unfinished(client);
  if (items.length === 0) return t('myGames.noneOpen');
  return (await choose(client, { title: t('terminal.home.resume'), items }))?.value();
}

/** For the first menu, which shows even if the server does not answer. */
export async function unfinishedItem(client: Client): Promise<Item<Action>> {
  const { t, server } = client;
  const [waiting, open] = await Promise.all([
    waitingGames(server.api).catch(() => []),
    server.api('GET /games', { query: { limit: 1 } }).catch(() => null),
  ]);
  const note = open?.items.some(isPlayable) ? t('terminal.home.waiting') : '';
  return {
    label: t('terminal.home.resume'),
    note: waiting.length > 0 ? `${t('slow.yourTurn')} (${waiting.length})` : note,
    value: () => chooseUnfinished(client),
  };
}
