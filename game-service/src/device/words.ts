import type { KeptWords } from '@reverse-hangman/shared/contracts/device';
import type { Dictionary, WordCheck } from '@reverse-hangman/shared/contracts/words';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct, fold, normalise } from '@reverse-hangman/shared/letters/fold';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Words } from '../games/game';
import { parseLexicon, type Lexicon, type Studied } from '../games/lexicon';
import type { Random } from '../games/random';
import { games } from '../games/registry';

/** Null for a dictionary that is not on the device. */
export type LoadWords = (dictionary: string) => Promise<KeptWords | null>;

interface Opened {
  about: Dictionary;
  lexicon: Lexicon;
  studies: Map<string, Studied>;
}

export interface DeviceWords extends Words {
  /** Throws if the dictionary is not on the device. */
  open(dictionary: string): Promise<Opened>;
}

/** A lexicon has neither spellings nor meanings, so a word stays as it was typed. */
function checkIn({ about, lexicon }: Opened, typed: string): WordCheck {
  const alphabet = alphabetOf(about.language);
  const letters = fold(typed, alphabet)?.letters ?? [];
  const folded = letters.join('');
  const entry = lexicon.withLength(folded.length).find((one) => one.letters === folded);
  return {
    word: normalise(typed, alphabet),
    exists: entry !== undefined,
    letters,
    distinctLetters: countDistinct(letters),
    source: entry ? 'list' : null,
    offensive: entry?.use === 'neither',
  };
}

/** All that a game may look up, from the everyday words that the device has. */
export function deviceWords(load: LoadWords, random: Random): DeviceWords {
  const opened = new Map<string, Opened>();

  async function find(id: string): Promise<Opened | undefined> {
    const kept = opened.has(id) ? null : await load(id);
    if (kept) {
      const about = { ...kept.about, categories: [], outside: false };
      opened.set(id, { about, lexicon: parseLexicon(kept.lines), studies: new Map() });
    }
    return opened.get(id);
  }

  async function open(id: string): Promise<Opened> {
    const found = await find(id);
    if (found) return found;
    throw new ProblemError('service-unavailable', 'These words are not on this device.');
  }

  return {
    open,
    dictionary: async (id) => (await find(id))?.about ?? null,
    check: async (word, id) => checkIn(await open(id), word),
    async study(id, study) {
      const { lexicon, studies } = await open(id);
      const key = JSON.stringify(study);
      const studied = studies.get(key) ?? games[study.kind].study?.(study.topic, lexicon);
      if (!studied) throw new Error(`${study.kind} studies nothing.`);
      studies.set(key, studied);
      return studied;
    },
    work: (kind, task) => Promise.resolve(games[kind].work?.(task, random) ?? {}),
    isInPlay: () => Promise.resolve(false),
  };
}
