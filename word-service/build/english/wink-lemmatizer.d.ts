declare module 'wink-lemmatizer' {
  /** Each gives a word back unchanged if it is no inflection of that part of speech. */
  const lemmatize: Record<'noun' | 'verb' | 'adjective', (word: string) => string>;
  export default lemmatize;
}
