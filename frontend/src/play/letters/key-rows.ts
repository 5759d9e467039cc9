import type { Alphabet, Language, Letter } from '@reverse-hangman/shared/letters/alphabet';

const qwerty = 'qwertyuiop asdfghjkl zxcvbnm';

/**
 * Each row from its leftmost key, in Hebrew and Arabic too, less the keys that are no letters of
 * the alphabet. Letters that a real keyboard keeps behind Shift or AltGr get a row on top.
 */
const layouts: Record<Language, string> = {
  en: qwerty,
  de: 'qwertzuiopü asdfghjklöä yxcvbnmß',
  nl: qwerty,
  fr: 'azertyuiop qsdfghjklm wxcvbn',
  es: 'qwertyuiop asdfghjklñ zxcvbnm',
  pt: qwerty,
  it: qwerty,
  sv: 'qwertyuiopå asdfghjklöä zxcvbnm',
  da: 'qwertyuiopå asdfghjklæø zxcvbnm',
  nb: 'qwertyuiopå asdfghjkløæ zxcvbnm',
  pl: `ąćęłńóśźż ${qwerty}`,
  cs: 'ěščřžýáíéó qwertzuiopú asdfghjklů yxcvbnmďťň',
  hr: 'ertzuiopšđ asdfghjklčć cvbnmž',
  sr: 'љњертзуиопш асдфгхјклчћ џцвбнмђж',
  uk: 'йцукенгшщзхї фівапролджє ґячсмитьбю',
  tr: 'ertyuıopğü asdfghjklşi zcvbnmöç',
  mt: 'qwertuiopġħ asdfghjkl żzxċvbnm',
  ka: 'ჭღთშჟძჩ ქწერტყუიოპ ასდფგჰჯკლ ზხცვბნმ',
  he: 'קראטופ שדגכעיחל זסבהנמצת',
  ar: 'ضصثقفغعهخحج شسيبلاتنمكط ذءروزظد',
};

export const keyRows = ({ language, letters }: Alphabet): Letter[][] =>
  layouts[language].split(' ').map((row) => Array.from(row).filter((key) => letters.includes(key)));

/** How many keys wide a keyboard is. One with short rows gets no wider keys than QWERTY has. */
export const columnsOf = (rows: Letter[][]): number =>
  Math.max(10, ...rows.map((row) => row.length));
