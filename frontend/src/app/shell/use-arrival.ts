import { useEffect, useRef, type RefObject } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';

/** How far down each entry of the history was left. */
const depths = new Map<string, number>();

/** A browser scrolls back at once, when a page that fetches its content is still too short. */
function scrollBackTo(depth: number, signal: AbortSignal): void {
  const growth = new ResizeObserver(() => {
    scrollTo(0, depth);
    if (scrollY >= depth - 1) growth.disconnect();
  });
  growth.observe(document.body);
  signal.addEventListener('abort', () => growth.disconnect());
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    addEventListener(type, () => growth.disconnect(), { signal });
}

/** Does for each page what a browser does by itself for a new document: it scrolls and focuses. */
export function useArrival(main: RefObject<HTMLElement | null>): void {
  const { pathname, key } = useLocation();
  const followedLink = useNavigationType() !== NavigationType.Pop;
  const last = useRef({ pathname, key });

  useEffect(() => {
    const isNewPage = pathname !== last.current.pathname;
    // A link that changes only the query may take away the very element that had the focus.
    const lostFocus =
      key !== last.current.key && followedLink && document.activeElement === document.body;
    last.current = { pathname, key };
    if (isNewPage || lostFocus) main.current?.focus({ preventScroll: true });

    const leaving = new AbortController();
    const { signal } = leaving;
    const depth = depths.get(key + pathname);
    if (isNewPage && followedLink) scrollTo(0, 0);
    else if (isNewPage && depth) scrollBackTo(depth, signal);
    addEventListener('click', () => depths.set(key + pathname, scrollY), { capture: true, signal });
    return () => leaving.abort();
  }, [main, pathname, key, followedLink]);
}
