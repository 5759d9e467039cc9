// What the name of a file in the host's folder says about its list.
import { createHash } from 'node:crypto';
import { languages, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { limits } from '@reverse-hangman/shared/limits';
import { hiddenListId, isUploadId } from '@reverse-hangman/shared/word-lists';

export interface Naming {
  id: string;
  name: string;
  language: Language | undefined;
}

/** Hidden files, an editor's or a download's leavings, and the other half of a Hunspell dictionary. */
export const isIgnored = (file: string): boolean =>
  /^[.~#]|~$|\.(aff|bak|swp|tmp|part|crdownload)$|^(thumbs\.db|desktop\.ini|readme(\.\w+)?)$/i.test(
    file,
  );

const asLanguage = (code = ''): Language | undefined =>
  languages.find((language) => language === code.toLowerCase());

const digestOf = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 8);

function slugOf(name: string): string {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const slug = (plain.match(/\w+/g) ?? []).join('-').slice(0, 48);
  // Names in other scripts would all come out alike.
  return slug && !/(?![a-z])\p{L}/u.test(plain) ? slug : `${slug || 'words'}-${digestOf(name)}`;
}

/** By file. `reserved` are ids that no file may take. Of two files with one name, the first has it. */
export function nameFiles(files: string[], reserved: string[]): Map<string, Naming> {
  const taken = new Set<string>();
  return new Map(
    files.toSorted().map((file) => {
      const parts = file.normalize().split('.');
      if (parts.length > 1 && !asLanguage(parts.at(-1))) parts.pop();
      const language = asLanguage(parts.at(-1));
      if (parts.length > 1 && language) parts.pop();
      const name = parts.join('.');

      const slug = slugOf(name);
      const isOtherLanguage = asLanguage(slug) !== undefined && slug !== language;
      const isReserved =
        isOtherLanguage ||
        [...reserved, hiddenListId, 'preview'].includes(slug) ||
        isUploadId(slug);
      const wanted = isReserved ? `host-${slug}` : slug;
      const id = taken.has(wanted) ? `${wanted}-${digestOf(file)}` : wanted;
      taken.add(id);
      return [
        file,
        { id, name: name.replaceAll('_', ' ').slice(0, limits.listNameLength), language },
      ];
    }),
  );
}
