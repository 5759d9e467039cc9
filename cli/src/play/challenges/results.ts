// A challenge in words: its title, how the player did, and its table.
import { computerOn, outcomeName, playedBy } from '@reverse-hangman/shared/challenge-standing';
import type {
  Challenge,
  ChallengeOutline,
  ResultRow,
  Score,
} from '@reverse-hangman/shared/contracts/challenge';
import { playerName } from '@reverse-hangman/shared/seats';
import type { Client } from '../client';
import { inSentence } from '../games/letters';
import { minutesAndSeconds } from '../games/names';
import { table, wrap } from '../terminal/layout';
import type { Block, Size } from '../terminal/terminal';

const mostRows = 20;

export function challengeTitle(
  client: Client,
  { kind, title, maker, wordCount }: Challenge | ChallengeOutline,
): string {
  if (title) return title;
  const values = { context: kind, name: playerName(client, maker), count: wordCount };
  const key =
    maker.id === client.server.session().player.id ? 'challenge.yours' : 'challenge.title';
  return client.t(wordCount > 1 ? `${key}Many` : key, values);
}

/** The points, or in Hashi the time. */
function scoreText({ t }: Client, { kind }: Challenge, score: Omit<Score, 'outcome'>): string {
  if (kind !== 'hashi') return t('match.points', { count: score.points });
  return score.timeMs ? minutesAndSeconds(Math.floor(score.timeMs / 1000)) : '–';
}

/** The top of the table, and the player's own row wherever it is. */
export async function resultRows({ server }: Client, challenge: Challenge): Promise<ResultRow[]> {
  const { code, you } = challenge;
  const { id, name } = server.session().player;
  const isYours = ({ player }: ResultRow): boolean => player.id === id;
  const top = await server.api('GET /challenges/:code/results', {
    code,
    query: { limit: mostRows },
  });
  if (you.role !== 'player' || top.items.some(isYours)) return top.items;
  const named = await server.api('GET /challenges/:code/results', {
    code,
    query: { search: name },
  });
  return [...top.items, ...named.items.filter(isYours)];
}

function totalText(client: Client, challenge: Challenge): string {
  const { t } = client;
  const { you, wordCount } = challenge;
  const played = playedBy(challenge);
  const timeMs = you.words.reduce((sum, word) => sum + (word.timeMs ?? 0), 0);
  const points = scoreText(client, challenge, { points: you.points, timeMs });
  if (played < wordCount) return t('challenge.progress', { played, wordCount });
  if (wordCount === 1) return `${outcomeName(t, you.words[0]?.outcome ?? null)}: ${points}`;
  const got = you.words.filter((word) => word.points > 0).length;
  return t('challenge.total', { got, wordCount, points });
}

function wordText({ t }: Client, { kind, words }: Challenge): string {
  const [only] = words;
  if (kind === 'hashi' || !only) return '';
  return t('board.word', { cells: inSentence(only.written ?? only.word) });
}

/** As many rows as fit, among which is always the player's own. */
function standings(client: Client, challenge: Challenge, all: ResultRow[], most: number): Block {
  const { t, paint, server } = client;
  const { wordCount } = challenge;
  const own = all.find(({ player }) => player.id === server.session().player.id);
  const computer = computerOn(challenge);
  const top = all.slice(0, Math.max(most - (computer ? 1 : 0), 1));
  const rows = !own || top.includes(own) ? top : top.with(-1, own);

  const lines = rows.map((row) => {
    const { player, place, played } = row;
    const name = inSentence(playerName(client, player));
    return [
      played > 0 && place !== null ? `${place}.` : '',
      row === own ? paint('strong', `${name} (${t('challenge.table.you')})`) : name,
      played > 0 ? paint('prize', scoreText(client, challenge, row)) : '',
      played < wordCount ? paint('faint', t('challenge.progress', { played, wordCount })) : '',
    ];
  });
  if (!computer) return table(lines);
  const ahead = rows.findLastIndex(({ played, points }) => played && points >= computer.points);
  const line = ['', t('seats.computer'), scoreText(client, challenge, computer)];
  return table(lines.toSpliced(ahead + 1, 0, line));
}

export function resultBlocks(
  client: Client,
  challenge: Challenge,
  rows: ResultRow[],
  space: Size,
): Block[] {
  const { t, paint } = client;
  const { you, maker, status, tableHidden, wordCount } = challenge;
  const isMaker = you.role === 'maker';
  const notes = [
    isMaker ? '' : paint('strong', totalText(client, challenge)),
    wordCount === 1 ? wordText(client, challenge) : '',
    status === 'closed' ? t('challenge.closed') : '',
    tableHidden && !isMaker ? t('challenge.table.hidden', { name: playerName(client, maker) }) : '',
  ].flatMap((text) => wrap(text, space.columns));
  const heading = paint('faint', t('challenge.table.title', { context: you.role }));
  const lines =
    rows.length > 0
      ? standings(client, challenge, rows, space.rows - notes.length - 4)
      : wrap(t('challenge.table.nobody'), space.columns);
  return [notes, [heading, ...lines]];
}
