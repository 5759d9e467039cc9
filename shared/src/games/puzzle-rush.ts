export const rushSeconds = 180;

/** So many wrong answers end a rush. */
export const rushStrikes = 3;
