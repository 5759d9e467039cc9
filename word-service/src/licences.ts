import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import type { DictionarySource } from './dictionary';

/** By bundled dictionary: its main source's, as an SPDX expression. docs/dictionaries.md has the same. */
const licences: Record<string, string> = {
  en: 'MIT',
  de: 'GPL-2.0 OR GPL-3.0',
  nl: 'BSD-3-Clause OR CC-BY-3.0',
  fr: 'MPL-2.0',
  es: 'GPL-3.0 OR LGPL-3.0 OR MPL-1.1',
  pt: 'LGPL-3.0 OR MPL-2.0',
  it: 'GPL-3.0',
  sv: 'LGPL-3.0',
  da: 'GPL-2.0 OR LGPL-2.1 OR MPL-1.1',
  nb: 'GPL-2.0',
  pl: 'GPL-3.0 OR LGPL-3.0 OR MPL-2.0',
  cs: 'GPL-2.0',
  hr: 'LGPL-2.1 OR SISSL',
  sr: 'GPL-2.0 OR LGPL-2.1 OR MPL-1.1 OR CC-BY-SA-3.0',
  uk: 'GPL-3.0',
  tr: 'MIT',
  mt: 'Unicode-3.0',
  ka: 'MIT',
  he: 'AGPL-3.0',
  ar: 'LGPL-3.0',
  'en-medical': 'GPL-3.0-or-later',
};

const licensed = (about: Dictionary): Dictionary => ({ ...about, licence: licences[about.id] });

export const withLicences = (bundled: DictionarySource): DictionarySource => ({
  list: async () => (await bundled.list()).map(licensed),
  async open(id) {
    const dictionary = await bundled.open(id);
    return dictionary && { ...dictionary, about: licensed(dictionary.about) };
  },
});
