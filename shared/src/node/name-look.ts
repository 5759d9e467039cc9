/** What takes room and shows nothing: the Hangul fillers and the empty Braille cell. */
const blank = /[\s\u115f\u1160\u3164\uffa0\u2800]+/gu;
const unseen = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;

/** Under each Latin letter, what passes for it in one case or the other. Model-written. */
const twins = {
  a: 'аαɑ',
  b: 'вβ',
  c: 'сϲ',
  d: 'ԁ',
  e: 'еε',
  g: 'ɡ',
  h: 'нһη',
  i: 'l1|іӏιɩǀ',
  j: 'јϳ',
  k: 'кκ',
  m: 'мμ',
  n: 'ν',
  o: '0оο',
  p: 'рρ',
  q: 'ԛ',
  s: 'ѕ',
  t: 'тτ',
  w: 'ԝ',
  x: 'хχ',
  y: 'уүυ',
  z: 'ζ',
};
const latinOf = new Map(
  Object.entries(twins).flatMap(([latin, signs]) => Array.from(signs, (sign) => [sign, latin])),
);

/** All of a name that a reader sees. */
export const visiblePartOf = (name: string): string =>
  name.replace(blank, ' ').replace(unseen, '').normalize('NFKC').replace(blank, ' ').trim();

/** Two names with the same look are the same name to a reader. It is a key, and never shown. */
export function lookOf(name: string): string {
  // Through upper case, so that "ß" meets "SS".
  const folded = visiblePartOf(name).toLowerCase().toUpperCase().toLowerCase().normalize('NFD');
  return Array.from(folded, (sign) => latinOf.get(sign) ?? sign)
    .join('')
    .replace(/(?<=[ij])\u0307+/gu, '')
    .normalize('NFC');
}
