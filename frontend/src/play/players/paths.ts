const comingBack =
  (path: string) =>
  (next: string): string =>
    `${path}?${new URLSearchParams({ next })}`;

export const signInPath = comingBack('/sign-in');
export const signUpPath = comingBack('/sign-up');

/** Where to go once signed in. Anybody can write a link, so only a page of this site will do. */
export function nextIn(query: URLSearchParams): string {
  const next = query.get('next') ?? '';
  return /^\/(?!\/)[\w/-]*(\?[\w=&-]+)?$/.test(next) && !next.startsWith('/sign-')
    ? next
    : '/account';
}
