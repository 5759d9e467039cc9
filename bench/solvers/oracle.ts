// Works out a puzzle's answer from its view alone, so that a simulated solver can choose to give it.
import { readFileSync } from 'node:fs';
import type { Puzzle, PuzzleOf } from '@reverse-hangman/shared/contracts/puzzle';
import type { MoveOf } from '@reverse-hangman/shared/games/registry';
import { createTables, indexLexicon, openLexicon } from '../../game-service/src/games/lexicon';
import { puzzles } from '../../game-service/src/games/reverse-hangman/puzzles/puzzles';

type Move = MoveOf<'reverse-hangman'>;

const read = (file: string): Uint8Array =>
  readFileSync(new URL(`../../dist/dictionaries/en/${file}`, import.meta.url));

const text = read('lexicon.tsv');
const indexed = { id: 'en', text, index: indexLexicon(text), forms: read('forms.tsv') };
const stock = puzzles.stock(openLexicon(indexed, createTables()), 'en');

export function answersTo(puzzle: Puzzle): { right: Move; wrong: Move } {
  const { view } = puzzle as PuzzleOf<'reverse-hangman'>;
  const best = puzzles.prove?.(view, stock)?.best ?? [];
  const moves: Move[] = [
    { type: 'bank' },
    { type: 'continue' },
    ...stock.alphabet.map((letter) => ({ type: 'guess' as const, letter })),
  ];
  const wrong = moves.find((move) => {
    const verdict = puzzles.judge({ view, best }, move);
    return verdict.ok && !verdict.value;
  });
  if (!best[0] || !wrong) throw new Error(`The puzzle ${puzzle.id} could not be solved.`);
  return { right: best[0], wrong };
}
