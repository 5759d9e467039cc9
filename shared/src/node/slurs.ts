/**
 * Whole words, without their accents. Model-written. None is an everyday word in another of the
 * dictionaries' languages, so a word's language need not be known.
 */
const patterns = `
  g[iy]ps(y|ey|ie)(s|d|ing|ish|ism|isms|dom|doms|hood|hoods)? g[iy]pp?os? g[iy]ppoes
`;

const slur = new RegExp(`^(${patterns.trim().split(/\s+/).join('|')})$`);

const plain = (word: string): string =>
  word
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\p{M}\s'-]/gu, '');

/** Whether it is a slur in one of the spellings and forms that the public lists lack. */
export const isSlur = (word: string): boolean => slur.test(plain(word));
