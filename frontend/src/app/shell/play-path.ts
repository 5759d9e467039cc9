/** Whether this is the page of one room, or the one where a game is played. */
export const isPlayPath = (pathname: string): boolean =>
  /^\/(rooms|games)\/[^/]+\/?$/.test(pathname);
