// What history knows of a challenge. News of it and its boards may arrive in any order.
import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import type { ChallengeNews } from '@reverse-hangman/shared/routes/history-internal';
import { successorsOf } from '../accounts/succession';
import type { Challenge, Connection } from '../database/database';
import type { Archive } from '../games/archive';
import { botTestFor } from '../games/bots';
import { idsByPosition, nobody, type BoardPart } from '../games/rows';

/** A challenge is open until history hears otherwise. */
const load = async (connection: Connection, code: string): Promise<Challenge> =>
  (await connection.challenge.findUnique({ where: { code } })) ?? {
    code,
    makerId: nobody,
    version: -1,
    open: true,
    takenDown: false,
    settled: true,
    countedWords: '',
  };

const save = (connection: Connection, challenge: Challenge): Promise<unknown> =>
  connection.challenge.upsert({
    where: { code: challenge.code },
    create: challenge,
    update: challenge,
  });

export const noteNews = ({ write }: Archive, code: string, news: ChallengeNews): Promise<void> =>
  write(async (transaction) => {
    const known = await load(transaction, code);
    if (news.version >= known.version)
      await save(transaction, { ...known, ...news, settled: false });
  });

/**
 * For those of these new games that are boards. A word counts once, by the first board that somebody
 * other than its wordmaster, and no bot, has played out. The caller holds the write lock.
 */
export async function enterBoards(
  transaction: Connection,
  records: GameRecord[],
): Promise<Map<GameRecord, BoardPart>> {
  const parts = new Map<GameRecord, BoardPart>();
  const boards = records.filter(({ challenge }) => challenge);
  if (boards.length === 0) return parts;

  const successors = await successorsOf(
    transaction,
    boards.flatMap(({ summary, challenge }) => [
      ...idsByPosition(summary),
      challenge?.makerId ?? nobody,
      challenge?.wordmasterId ?? nobody,
    ]),
  );
  const hasBot = await botTestFor(transaction, boards);
  const byNow = (id: string): string =>
    successors.has(id) ? (successors.get(id)?.id ?? nobody) : id;

  const challenges = new Map<string, Challenge>();
  for (const record of boards) {
    const { summary, rounds, challenge: people } = record;
    if (!summary.challenge || !people) continue;
    const { code, number } = summary.challenge;
    const challenge = challenges.get(code) ?? (await load(transaction, code));
    challenges.set(code, challenge);
    challenge.makerId ||= byNow(people.makerId);

    const wordmasterId = people.wordmasterId && byNow(people.wordmasterId);
    const standsForWord =
      wordmasterId !== undefined &&
      rounds.length > 0 &&
      !hasBot(record) &&
      !idsByPosition(summary).some((id) => id !== nobody && byNow(id) === wordmasterId) &&
      !challenge.countedWords.split(' ').includes(String(number));
    if (standsForWord) challenge.countedWords = `${challenge.countedWords} ${number}`.trim();
    parts.set(record, {
      isHeld: challenge.open,
      wordmasterId: standsForWord ? wordmasterId : undefined,
    });
  }
  for (const challenge of challenges.values()) await save(transaction, challenge);
  return parts;
}

export const isTakenDown = async (connection: Connection, code: string): Promise<boolean> =>
  (await load(connection, code)).takenDown;

export async function isMaker(
  connection: Connection,
  code: string,
  callerId: string | undefined,
): Promise<boolean> {
  const { makerId } = await load(connection, code);
  // The stored id follows a moment after an account has taken the guest over.
  const successor = (await successorsOf(connection, [makerId])).get(makerId);
  return callerId === (successor?.id ?? makerId);
}
