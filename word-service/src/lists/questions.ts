import type { ListPreview, UploadedList } from '@reverse-hangman/shared/contracts/word-lists';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { ProblemError } from '@reverse-hangman/shared/problems';

/** What is open about a file, as the start of a sentence that goes on to the fix. */
export function doubtIn(report: Omit<ListPreview, 'suits'>): string {
  const { question, encodings, languages, columns, rows } = report;
  if (question === 'encoding') {
    const shown = encodings.map(({ encoding, examples }) => `${encoding} (${examples.join(', ')})`);
    return `The file does not say how its letters are encoded. It could be ${shown.slice(0, 3).join(' or ')}`;
  }
  if (question === 'language') {
    const names = new Intl.DisplayNames('en', { type: 'language' });
    const named = languages.slice(0, 4).map((one) => `${names.of(one) ?? ''} (${one})`);
    return `These words could be ${new Intl.ListFormat('en', { type: 'disjunction' }).format(named)}`;
  }
  if (question === 'header') {
    return `Line ${rows[Math.max(report.headerRows - 1, 0)]?.line ?? 1} could be an entry or a heading`;
  }
  const shown = columns.map(({ number, examples }) => `${number} (${examples.join(', ')})`);
  return `There are words in columns ${shown.slice(0, 4).join(' and ')}`;
}

const fixes = {
  encoding: 'Give the encoding, or save it as UTF-8.',
  language: 'Give the language.',
  column: 'Give the column to take, or "all".',
  header: 'Give header as "true" or "false".',
};

export function refuseOpenQuestion(report: ListPreview): void {
  if (!report.question) return;
  throw new ProblemError('invalid-request', `${doubtIn(report)}. ${fixes[report.question]}`, {
    reason: `which-${report.question}`,
  });
}

/** What an upload's answer says of how its file was read. */
export function readingOf(report: ListPreview): Omit<UploadedList, keyof Dictionary> {
  const { encoding, examples, duplicates, skipped, skippedBy } = report;
  return { encoding, examples, duplicates, skipped, skippedBy };
}
