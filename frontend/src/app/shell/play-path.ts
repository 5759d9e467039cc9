/** Whether this is the page of one room or one game. */
export const isPlayPath = (pathname: string): boolean => /^\/(rooms|games)\/./.test(pathname);
