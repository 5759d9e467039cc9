import { readdirSync } from 'node:fs';
import { ratingsApi } from './ranked';

const files = readdirSync(new URL('.', import.meta.url)).filter((name) => !name.includes('.test.'));

function overlap(oneCall: string, otherCall: string): boolean {
  const [one, other] = [oneCall.split('/'), otherCall.split('/')];
  return (
    one.length === other.length &&
    one.every((part, nth) => part === other[nth] || part[0] === ':' || other[nth][0] === ':')
  );
}

// Under `serve` the services share one port, where the first route that fits a path takes it.
test('no request fits the routes of two internal tables', async () => {
  // History-service has its ratings under `/internal` too.
  const tables = [Object.keys(ratingsApi)];
  for (const file of files) {
    for (const [name, table] of Object.entries(await import(`./${file}`)))
      if (name.endsWith('InternalApi')) tables.push(Object.keys(table));
  }
  expect(tables.flat()).toEqual(expect.arrayContaining(['POST /things/find', 'POST /lists/find']));

  const clashes = tables.flatMap((calls, nth) => {
    const later = tables.slice(nth + 1).flat();
    return calls.filter((call) => later.some((other) => overlap(call, other)));
  });
  expect(clashes).toEqual([]);
});
