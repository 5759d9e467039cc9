const files = import.meta.glob<string>('./*.json', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** The address of each language's texts. A file's name is its language's code. */
export const textsUrls = new Map(
  Object.entries(files).map(([path, url]) => [path.slice('./'.length, -'.json'.length), url]),
);

export const languages = [...textsUrls.keys()];
