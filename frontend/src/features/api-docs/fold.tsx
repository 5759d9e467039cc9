import { useState, type ReactNode } from 'react';

interface FoldProps {
  id?: string;
  className?: string;
  summary: ReactNode;
  children: ReactNode;
}

/** Draws its content when it is first opened: all the schemas unfolded are thousands of fields. */
export function Fold({ summary, children, ...props }: FoldProps): ReactNode {
  const [opened, setOpened] = useState(false);
  return (
    <details {...props} onToggle={() => setOpened(true)}>
      <summary>{summary}</summary>
      {opened && children}
    </details>
  );
}
