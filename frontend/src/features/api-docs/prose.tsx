import type { ReactNode } from 'react';

/** A description. Of Markdown, the document uses paragraphs and `code` alone. It is in English. */
export function Prose({ text }: { text?: string }): ReactNode {
  return text?.split('\n\n').map((paragraph) => (
    <p key={paragraph} lang="en">
      {paragraph
        .split('`')
        .map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece))}
    </p>
  ));
}
