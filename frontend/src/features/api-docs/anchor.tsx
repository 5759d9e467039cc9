import type { ReactNode } from 'react';

/** A link within the page. A bare `#id` would lead to the `<base>`, and the router's to the top. */
export function Anchor({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return <a href={`${location.pathname}${location.search}#${id}`}>{children}</a>;
}
