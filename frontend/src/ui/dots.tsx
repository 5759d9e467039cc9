import type { ReactNode } from 'react';
import { Doodle } from './icon';

/** The sign of a menu about one row. */
export function Dots({ size }: { size: string }): ReactNode {
  return (
    <Doodle viewBox="0 0 24 24" width={size}>
      <path d="M12 4h.1M12.3 12h.1M12 20h.1" strokeWidth={4} />
    </Doodle>
  );
}
