import { alphabetOf, type Language } from '../../letters/alphabet';
import { fold } from '../../letters/fold';

/** Typed letters as an opening is kept: folded, and each once. Null if the alphabet lacks one. */
export function parseOpening(typed: string, language: Language): string | null {
  const text = typed.replace(/[\s,]/g, '');
  if (!text) return '';
  const folded = fold(text, alphabetOf(language));
  return folded && [...new Set(folded.letters)].join('');
}
