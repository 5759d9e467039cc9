import { weighWith } from '../evidence';
import { readList, type ReadList, type ReadOptions } from '../read-list';

const weigh = weighWith('dist');

type Read = ReadList['report'] & {
  entries: ReadList['entries'];
  words: string[];
  counts: Record<string, number>;
};

export async function read(
  file: string | Uint8Array,
  options: ReadOptions = {},
  isUnattended = false,
): Promise<Read> {
  const { entries, report } = await readList(Buffer.from(file), options, { weigh, isUnattended });
  return {
    ...report,
    entries,
    words: [...new Set(entries.map(({ spelling }) => spelling))],
    counts: Object.fromEntries(report.skippedBy.map(({ reason, count }) => [reason, count])),
  };
}

export const refusal = (file: string | Uint8Array, options?: ReadOptions): Promise<object> =>
  read(file, options).catch(({ reason, message }: Error & { reason?: string }) => ({
    reason,
    message,
  }));
