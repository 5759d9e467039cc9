/** Whether a link would lead every other device back to itself. */
export const isLoopback = (link: string): boolean =>
  /^(.+\.)?localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/.test(new URL(link).hostname);
