import { readFileSync } from 'node:fs';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { lettersIn } from '../letters';

/**
 * A language's file in `notes` has these sections, of words with spaces between. They are
 * model-written, and no native speaker has reviewed them.
 */
export interface Notes {
  /** Swearing and slurs. Here and in `unpicked`, a `*` stands for any letters. */
  offensive: string[];
  /** What the computer should not put before a class, and what is no base form. */
  unpicked: string[];
  /**
   * Names and abbreviations that the spell checker lets through, if only as some obscure word.
   * They are matched by folded letters: "Irã" would take "ira" and "irá" with it.
   */
  refused: string[];
  /** Words that the source lacks or that would be taken for names, each form as it is written. */
  accepted: string[];
  /** Everyday words, where no package ranks them. */
  common: string[];
  /** The feasts whose names are one word. */
  feasts: string[];
}

export function readNotes(language: Language): Notes {
  const text = readFileSync(new URL(`notes/${language}.txt`, import.meta.url), 'utf8');
  const section = (name: string): string[] =>
    new RegExp(`^\\[${name}\\]([^[]*)`, 'm').exec(text)?.[1]?.match(/\S+/g) ?? [];
  return {
    offensive: section('offensive'),
    unpicked: section('unpicked'),
    refused: section('refused'),
    accepted: section('accepted'),
    common: section('common'),
    feasts: section('feasts'),
  };
}

/** Matches folded letters. */
export function matcherOf(patterns: string[], language: Language): RegExp {
  const lettersOf = lettersIn(language);
  const sources = patterns.map((pattern) => {
    const letters = lettersOf(pattern.replaceAll('*', ''));
    if (letters === null) throw new Error(`"${pattern}" is not made of letters of ${language}.`);
    return (pattern.startsWith('*') ? '' : '^') + letters + (pattern.endsWith('*') ? '' : '$');
  });
  return new RegExp(sources.join('|'));
}
