import type { ListPreview } from '@reverse-hangman/shared/contracts/word-lists';

/** What is open about a file, as the start of a sentence that goes on to the fix. */
export function doubtIn(report: Omit<ListPreview, 'suits'>): string {
  const { question, encodings, languages, columns } = report;
  if (question === 'encoding') {
    const shown = encodings.map(({ encoding, examples }) => `${encoding} (${examples.join(', ')})`);
    return `The file does not say how its letters are encoded. It could be ${shown.slice(0, 3).join(' or ')}`;
  }
  if (question === 'language') {
    const names = new Intl.DisplayNames('en', { type: 'language' });
    const named = languages.map((language) => `${names.of(language) ?? ''} (${language})`);
    return `These words could be ${new Intl.ListFormat('en', { type: 'disjunction' }).format(named)}`;
  }
  const shown = columns.map(({ number, examples }) => `${number} (${examples.join(', ')})`);
  return `There are words in columns ${shown.join(' and ')}`;
}
