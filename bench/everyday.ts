// The share of everyday words that each language refuses, with no outside dictionary to ask.
// npm run bench:everyday [-- FOLDER]     FOLDER is another built copy, to compare with
import { join } from 'node:path';
import { everydayWords } from './everyday/words';
import { start } from './server-process';

async function refusedBy(folder: string): Promise<Map<string, string[]>> {
  const server = await start([join(folder, 'dist/cli.js'), 'serve']);
  const api = server.api();
  const refused = new Map<string, string[]>();
  for (const [dictionary, words] of everydayWords) {
    const missing: string[] = [];
    for (const word of words) {
      const { exists } = await api('POST /words/check', { body: { word, dictionary } });
      if (!exists) missing.push(word);
    }
    refused.set(dictionary, missing);
  }
  await server.stop();
  return refused;
}

const [other] = process.argv.slice(2);
const before = other === undefined ? undefined : await refusedBy(other);
const now = await refusedBy('.');

const rows = Array.from(everydayWords, ([language, { length }]) => {
  const share = (refused: string[] = []): string => ((100 * refused.length) / length).toFixed(1);
  return {
    language,
    words: length,
    ...(before && { 'refused before, %': share(before.get(language)) }),
    'refused, %': share(now.get(language)),
    which: now.get(language)?.slice(0, 8).join(' '),
  };
});
console.table(rows);
