/** Keeps a name that is written right to left from turning the sentence around it. */
export const isolate = (name: string): string => `\u2068${name}\u2069`;
