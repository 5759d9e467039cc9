// What is played of an entry as a teacher writes it: "der Hund, -e" is "hund", with "der" beside it.
import { alphabetOf, type Language } from './letters/alphabet';
import { fold, normalise } from './letters/fold';
import { limits } from './limits';
import type { SkipReason } from './word-lists';

export interface PlayedWord {
  /** In lower case. */
  spelling: string;
  /** Folded. */
  letters: string;
  /** The article or "to" that stood before it, as written. Empty if there was none. */
  article: string;
}

const articles: Partial<Record<Language, string>> = {
  en: 'a an the to',
  de: 'der die das ein eine',
  nl: "de het een 't",
  fr: "le la les l' un une des",
  es: 'el la los las un una',
  pt: 'o a os as um uma',
  it: "il lo la i gli le l' un uno una un'",
  sv: 'en ett att',
  da: 'en et at',
  nb: 'en ei et å',
  mt: 'il- l- iċ- id- in- ir- is- it- ix- iż- iz-',
};

const anyOf = (words: string): string =>
  `(?:${words.trim().replace(/\s+/g, '|').replaceAll("'", "['’]")})`;

/** The second kind are words too, unless they have their full stop. */
const partOfSpeech = `(?:${anyOf('n v m f nt nm nf vt vi vb pl sg adj adv conj konj pron interj')}\\.?|${anyOf(
  'prep präp det art num excl exclam phr irr subst masc fem',
)}\\.)`;
/** As in "-e", "¨-er" and "-(e)s", or a dash for none. */
const ending = `(?:[¨"]?[-–~][¨"]?|¨)\\p{L}{0,6}`;
const bareEnding = anyOf('e en er s se nen');
const object = anyOf('sth sb smb smth etw jdn jdm jds jmd jmdn jmdm qch qqch qn qqn');

const note = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}| \/[^/ ][^/]*\/(?= |$)|[¹²³⁴]+(?= |$)/g;
const objects = new RegExp(`(?<=^| )${object}\\.?(?:/${object}\\.?)*(?= |$)`, 'g');
const lastMark = new RegExp(
  `(?:, ?(?:${bareEnding}|pl\\. [^,]+)|(?:, ?| )(?:${ending}|${partOfSpeech}(?:/${partOfSpeech})?(?: [ABC][12])?))$`,
  'u',
);

/** One at a time, since a pattern for a run of them could match in very many ways. */
function withoutMarks(text: string): string {
  const shorter = text.replace(lastMark, '');
  return shorter === text ? text : withoutMarks(shorter);
}

/** Whether what follows a comma only says how the word before it is used, as "-e" and "adj." do. */
export const isGrammar = (text: string): boolean =>
  text.length <= limits.entryLength && withoutMarks(`, ${text}`) === '';

/** Tested before normalising, which would turn a sign such as ™ into letters. */
const lettersAndSeparators = /^(?=.*\p{L})[\p{L}\p{M} '’׳־\u2010\u2011-]+$/u;

const stemOf = (word: string): string =>
  word.normalize('NFD').replace(/\p{M}/gu, '').slice(0, 3).toLowerCase();

/** Gives the function that turns an entry into its word in a language, or says why it has none. */
export function playedWordIn(language: Language): (text: string) => PlayedWord | SkipReason {
  const alphabet = alphabetOf(language);
  // Most entries need no folding, which takes ten times as long as this test.
  const keysAlone = new RegExp(`^[${alphabet.letters.join('')}]+$`);
  const one = anyOf(articles[language] ?? '(?!)');
  const article = `${one}(?:/${one})*`;
  const bracketed = new RegExp(`^\\((${article})\\) ?`, 'iu');
  const before = new RegExp(`^(${article})(?: |(?<=['’-]))([^ ]+)$`, 'iu');
  const after = new RegExp(`^([^ ,]+), ?(${article})$`, 'iu');
  const formMark = new RegExp(`(?<!^${article}) ?/ ?`, 'iu');

  function withoutArticle(text: string): [word: string, article: string] {
    const [, front, word] = before.exec(text) ?? [];
    if (front && word) return [word, front];
    const [, head, back] = after.exec(text) ?? [];
    return head && back ? [head, back] : [text, ''];
  }

  function headword(text: string): [word: string, article: string] {
    const plain = text
      .replace(bracketed, '$1 ')
      .replace(note, '')
      .replace(objects, '')
      .replace(/\s+/g, ' ')
      .replace(/ ,/g, ',')
      .trim();
    // Of "go/went/gone" and of "das Haus, die Häuser", the first form counts.
    const [forms = ''] = withoutMarks(plain).split(formMark);
    const [first = ['', ''], ...others] = forms.split(/, ?/).map(withoutArticle);
    const isInflected = others.every(([word]) => stemOf(word) === stemOf(first[0]));
    return isInflected ? first : withoutArticle(forms);
  }

  return (text) => {
    if (text.length > limits.entryLength) return 'too-long';
    const isPlain = keysAlone.test(text);
    const [word, article] = isPlain || !/\P{L}/u.test(text) ? [text, ''] : headword(text.trim());
    if (!isPlain && !lettersAndSeparators.test(word)) return 'digit-or-sign';
    const spelling = isPlain ? word : normalise(word, alphabet).replaceAll('׳', "'");
    if (spelling.length > limits.wordLength) return 'too-long';
    if (isPlain || keysAlone.test(spelling)) return { spelling, letters: spelling, article };
    const letters = fold(spelling, alphabet)?.letters.join('');
    return letters ? { spelling, letters, article } : 'foreign-letter';
  };
}
