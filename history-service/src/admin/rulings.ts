// Rulings on words as they are stored, and as they outlast a restore.
import type { Connection, Prisma } from '../database/database';

export type Ruling = Prisma.WordRulingModel;
export type OldRuling = Omit<Ruling, 'at'> & { at: string };
type Ruled = Pick<Ruling, 'dictionary' | 'letters' | 'ruling'>;

export const subjectOf = ({ word, dictionary }: Ruling): { text: string } => ({
  text: `${word} (${dictionary})`,
});

/** Deletes what a new ruling takes the place of. A word is allowed or blocked, and never both. */
export async function makeWayFor(
  connection: Connection,
  { dictionary, letters, ruling }: Ruled,
): Promise<void> {
  const rivals = ruling === 'hide-meaning' ? [ruling] : ['allow', 'block'];
  await connection.wordRuling.deleteMany({
    where: { dictionary, letters, ruling: { in: rivals } },
  });
}

export async function ruleAgain(transaction: Connection, later: OldRuling[]): Promise<void> {
  for (const { dictionary, language, letters, word, ruling, at } of later) {
    const data = { dictionary, language, letters, word, ruling, at };
    await makeWayFor(transaction, data);
    await transaction.wordRuling.create({ data });
  }
}

/** That a ruling is missing from `kept` may be damage, so the log must say that it was undone. */
export async function undoAgain(
  transaction: Connection,
  acts: { act: string; subject: string }[],
  kept: OldRuling[],
): Promise<void> {
  const keyOf = ({ dictionary, letters, ruling }: Ruled): string =>
    `${dictionary} ${ruling} ${letters}`;
  const standing = new Set(kept.map(keyOf));
  const undone = new Set(
    acts.flatMap(({ act, subject }) => (act === 'undo-ruling' ? subject : [])),
  );
  for (const row of await transaction.wordRuling.findMany())
    if (undone.has(subjectOf(row).text) && !standing.has(keyOf(row)))
      await transaction.wordRuling.delete({ where: { id: row.id } });
}
