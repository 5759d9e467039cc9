const latin = 'lj nj dž a b v g d đ e ž z i j k l m n o p r s t ć u f h c č š'.split(' ');
const cyrillic = Array.from('љњџабвгдђежзијклмнопрстћуфхцчш');

const latinLetter = new RegExp(latin.join('|'), 'g');

export const inCyrillic = (word: string): string =>
  word.replace(latinLetter, (letter) => cyrillic[latin.indexOf(letter)] ?? letter);

/** For Cyrillic words that were typed with the Latin letters that look the same. */
export const withoutLookalikes = (text: string): string =>
  /\p{sc=Cyrillic}/u.test(text) ? text.replace(/[aeoj]/g, inCyrillic) : text;

export const inLatin = (word: string): string =>
  word.replace(/./g, (letter) => latin[cyrillic.indexOf(letter)] ?? letter);

/** How Croatian may write a Serbian word: "mleko" is "mlijeko", and "pesma" is "pjesma". */
export const croatianFormsOf = (word: string): string[] => [
  word,
  ...Array.from(word.matchAll(/e(?=.)/g)).flatMap(({ index }) =>
    ['ij', 'j'].map((glide) => word.slice(0, index) + glide + word.slice(index)),
  ),
];
