/** The server writes it into the page, so it is there before any answer, and offline. */
export const siteName = (): string =>
  document.querySelector<HTMLMetaElement>('meta[property="og:site_name"]')?.content ??
  'Reverse Hangman';
