import { readdirSync, readFileSync } from 'node:fs';

const here = new URL('.', import.meta.url);
const english = JSON.parse(readFileSync(new URL('../../../dist/texts/en.json', here), 'utf8'));

const keysOf = (texts, prefix = '') =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string'
      ? prefix + key.replace(/_.*/, '')
      : [prefix + key, ...keysOf(value, `${prefix}${key}.`)],
  );

test('each text that the terminal names exists', () => {
  const keys = keysOf(english);
  const named = readdirSync(here, { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => readFileSync(new URL(file, here), 'utf8'))
    .flatMap((source) => [...source.matchAll(/['`]((\w+)\.[\w.-]*(?:\$\{[^`]*?\}[\w.-]*)*)['`]/g)])
    .filter(([, name, section]) => section in english && !/\.(json|lock)$/.test(name))
    .map(([, name]) => name);
  const exists = (name) => {
    const pattern = new RegExp(`^${name.replace(/\$\{.*?\}/g, '.+')}$`);
    return keys.some((key) => pattern.test(key));
  };

  expect(named.length).toBeGreaterThan(200);
  expect(named.filter((name) => !exists(name))).toEqual([]);
});
