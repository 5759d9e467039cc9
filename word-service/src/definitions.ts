const maxLength = 240;

/** A definition as one line that fits under a word. */
export function shorten(definition: string): string {
  const line = definition.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (line.length <= maxLength) return line;
  const start = line.slice(0, maxLength - 1);
  return start.includes('; ')
    ? start.slice(0, start.lastIndexOf('; '))
    : `${start.replace(/ \S*$/, '')}…`;
}

/** The definition of an inflected word is that of its base form, which it names: "goose: …". */
export const asShown = (word: string, base: string, definition: string): string =>
  base === word ? definition : `${base}: ${definition}`;
