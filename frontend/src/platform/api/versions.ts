interface Versioned {
  version: number;
}

/** The socket tells things in order, and some of them leave the version as it is. */
export const afterPush = <Thing extends Versioned>(
  known: Thing | null | undefined,
  pushed: Thing,
): Thing => (known && known.version > pushed.version ? known : pushed);

/** The socket may have overtaken an answer, which therefore counts only with a higher version. */
export const afterAnswer = <Thing extends Versioned>(
  known: Thing | null | undefined,
  answer: Thing,
): Thing => (known && known.version >= answer.version ? known : answer);
