/** The id of a word game's dictionary. */
export const dictionaryIn = ({ dictionary }: Record<string, unknown>): string | undefined =>
  typeof dictionary === 'string' ? dictionary : undefined;
