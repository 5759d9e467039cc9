import { readFileSync } from 'node:fs';
import { cuss } from 'cuss';
import { lettersIn } from '../letters';
import { readPackageList } from '../packages';

const lettersOf = lettersIn('en');

const endings = [
  's',
  'es',
  'd',
  'ed',
  'ing',
  'ings',
  'r',
  'rs',
  'er',
  'ers',
  'est',
  'y',
  'ly',
  'ish',
];

/** The forms of a word by the regular spelling rules. Not all of them are words. */
export function formsOf(word: string): string[] {
  const stems = [word];
  if (word.endsWith('e')) stems.push(word.slice(0, -1));
  if (word.endsWith('y')) stems.push(`${word.slice(0, -1)}i`);
  if (/[^aeiou][aeiou][^aeiouwxy]$/.test(word)) stems.push(word + word.slice(-1));

  const fits = (stem: string, ending: string): boolean =>
    /^[dr]/.test(ending) ? stem.endsWith('e') : stem === word || /^[eiy]/.test(ending);
  return [
    word,
    ...stems.flatMap((stem) => endings.filter((end) => fits(stem, end)).map((end) => stem + end)),
  ];
}

/** The words that the two public lists call offensive, as folded letters. */
export const readListedOffensive = (): Set<string> =>
  new Set(
    [
      ...readPackageList('naughty-words', 'en.json'),
      ...Object.keys(cuss).filter((word) => (cuss[word] ?? 0) >= 1),
    ].flatMap((word) => lettersOf(word) ?? []),
  );

const touchyStems = [
  'offensive obscen vulgar derogat disparag slur pejorat insult racial racis negro subnormal retard',
  'sex homosex bisex erotic porn lust nud naked breast genital penis vagin uter womb sperm semen',
  'copulat intercourse prostitut adulter incest rape raping molest virgin menstr pregnan miscarr',
  'fetus embryo unborn abortion anus rectum urin feces fecal excrement defecat buttock',
  'kill murder suicid slaughter massacre genocid holocaust tortur mutilat corpse slave enslav terroris',
  'uncivilized effemina seduc lewd lasciv concubin castrat narcotic addict cancer malignant insan deform crippl',
].flatMap((line) => line.split(' '));
const touchy = new RegExp(`\\b(${touchyStems.join('|')})`, 'i');

const neverPicked = new Set(
  readFileSync(new URL('never-picked.txt', import.meta.url), 'utf8')
    .replace(/#.*/g, '')
    .split(/\s+/),
);

/** Whether a word, read with its meaning, is one that the computer should not put before a class. */
export const isTouchy = (word: string, definition: string): boolean =>
  neverPicked.has(word) || touchy.test(`${word} ${definition}`);
