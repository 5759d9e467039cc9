import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import type { SettingsOf } from '@reverse-hangman/shared/games/registry';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import { playableDictionary } from '../dictionary';
import type { Company, Words } from '../game';
import { otherSeat } from '../two-seats';

type Settings = SettingsOf<'hangman'>;

export interface Setup extends Omit<Settings, 'guesser' | 'moveSeconds' | 'drawing'> {
  language: Language;
  guesser: Seat;
  /** Whether the wordmaster is the house, which has no seat and wins nothing. */
  alone: boolean;
  /** Whether the computer guesses. */
  villain: boolean;
}

function guesserIn({ computers }: Company, villain: boolean): Result<Seat> {
  const computer = computers.indexOf(true);
  if (computer >= 0) return ok(villain ? computer : otherSeat(computer));
  if (!villain) return ok(computers.length === 1 ? 0 : 1);
  return refuse(
    'invalid-request',
    'settings.guesser: the computer can guess only in a game against the computer.',
  );
}

function noSuchCategory({ name, categories }: Dictionary, category: string): Result<never> {
  const choice = categories.length > 0 ? `It has ${categories.join(', ')}` : 'It has none at all';
  return refuse('invalid-request', `settings.category: ${name} has no "${category}". ${choice}.`);
}

export async function toSetup(
  settings: Settings,
  words: Words,
  company: Company | null,
): Promise<Result<Setup>> {
  const { lives, category, mistakeRate, dictionary } = settings;
  const villain = settings.guesser === 'computer';
  const guesser = company ? guesserIn(company, villain) : ok(1);
  if (!guesser.ok) return guesser;

  const alone = company?.computers.length === 1;
  const withComputer = alone || (company?.computers.includes(true) ?? villain);
  const found = await playableDictionary(dictionary, 'hangman', words, withComputer);
  if (!found.ok) return found;
  if (category !== null && !found.value.categories.includes(category))
    return noSuchCategory(found.value, category);

  return ok({
    lives,
    powerUps: settings.powerUps && !villain,
    category,
    clues: settings.clues,
    mistakeRate,
    dictionary,
    language: found.value.language,
    guesser: guesser.value,
    alone,
    villain,
  });
}
