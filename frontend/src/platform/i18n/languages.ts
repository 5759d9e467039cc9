const files = import.meta.glob<string>('../../../../shared/generated/texts/*.json', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** The address of each language's texts. A file's name is its language's code. */
export const textsUrls = new Map(
  Object.entries(files).map(([path, url]) => [path.replace(/^.*\/|\.json$/g, ''), url]),
);

export const languages = [...textsUrls.keys()];
