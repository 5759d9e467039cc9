// The quick opening: `+` plays the player's own, `+zqx` those letters, and `=` keeps the one played.
import type { Game, Move } from '@reverse-hangman/shared/contracts/game';
import type { ViewWithWord } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import {
  guessOfRun,
  isShortOfGoal,
  nextLetter,
  openingFor,
  openingPlayed,
  rarestFirst,
  runOf,
  strokeMs,
} from '@reverse-hangman/shared/games/reverse-hangman/opening';
import { parseOpening } from '@reverse-hangman/shared/games/reverse-hangman/typed-opening';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { seatToPlay } from '@reverse-hangman/shared/seats';
import type { Client } from '../client';
import { askText, Obstacle, type Action, type Item } from '../menus/menu';
import { saveOptions } from '../menus/settings';
import { keepKey, openingKey, type Page } from '../terminal/terminal';
import { inSentence } from './letters';
import type { Match } from './match-board';

interface Table {
  /** The game as it stands now, and its page. */
  game: () => Game;
  page: () => Page;
  send: (move: Move) => Promise<void>;
}

/** The round in which the player is to guess, if there is one. */
function roundToGuess(game: Game): ViewWithWord | undefined {
  if (game.kind !== 'reverse-hangman' || seatToPlay(game) === undefined) return undefined;
  const { view } = game as Match;
  return view.phase === 'guessing' ? view : undefined;
}

export function offersOpening(game: Game): boolean {
  const view = roundToGuess(game);
  return view !== undefined && isShortOfGoal(view) && view.lives === view.maxLives;
}

export const isAboutOpening = (game: Game, typed: string): boolean =>
  roundToGuess(game) !== undefined && (typed.startsWith(openingKey) || typed === keepKey);

function lettersIn({ t }: Client, typed: string, language: Language): string {
  const letters = parseOpening(typed, language);
  if (letters === null) throw new Obstacle(t('opening.foreign'));
  return letters;
}

function keep(client: Client, language: Language, letters: string): string | undefined {
  const { openings } = client.options.get();
  return saveOptions(client, { openings: { ...openings, [language]: letters } });
}

/** Answers a line that `isAboutOpening`, perhaps with a notice. */
export async function answerOpening(
  client: Client,
  table: Table,
  typed: string,
): Promise<string | undefined> {
  const { t, terminal, options } = client;
  const first = roundToGuess(table.game());
  if (!first) return undefined;
  if (typed === keepKey) {
    const played = openingPlayed(first).join('');
    if (!played) return t('terminal.opening.nothing');
    const kept = t('terminal.opening.kept', { letters: inSentence(played) });
    return keep(client, first.language, played) ?? kept;
  }

  if (!isShortOfGoal(first)) return t('terminal.opening.yours');
  const given = lettersIn(client, typed.slice(openingKey.length), first.language);
  if (!given && !offersOpening(table.game())) return t('terminal.opening.over', { openingKey });
  const run = runOf(first, given || openingFor(first, options.get().openings));
  if (run.letters.length === 0) return t('terminal.problems.used');

  function next(): Move | undefined {
    const view = roundToGuess(table.game());
    const letter = view && nextLetter(run, view);
    return view && letter ? guessOfRun(letter, view) : undefined;
  }

  for (let guess = next(); guess; guess = next()) {
    await table.send(guess);
    if (!terminal.animated || !next()) continue;
    const page = { ...table.page(), hint: t('terminal.opening.stop') };
    if (await terminal.show(page, strokeMs)) break;
  }
  return undefined;
}

/** For the language of the words that are chosen. */
export function openingSetting(client: Client, language: Language): Item<Action> {
  const { t, options } = client;
  const own = options.get().openings[language];
  const label = t('opening.title');
  return {
    label,
    note: own ? inSentence(own) : t('terminal.opening.rarest'),
    async value() {
      const typed = await askText(client, {
        title: label,
        prompt: t('terminal.opening.prompt', {
          openingKey,
          letters: inSentence(rarestFirst(language)),
        }),
      });
      if (typed === undefined) return undefined;
      return keep(client, language, typed === openingKey ? '' : lettersIn(client, typed, language));
    },
  };
}
