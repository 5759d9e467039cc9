import { jest } from '@jest/globals';
import { createLogger } from '@reverse-hangman/shared/node/logger';
import { problemFrom } from '@reverse-hangman/shared/node/problem-responses';
import { watchFile } from '@reverse-hangman/shared/node/sqlite-faults';
import Database from 'libsql';
import { groupCommits } from './database';

let database, write, lines, logger;

beforeEach(() => {
  database = new Database(':memory:');
  database.exec('CREATE TABLE notes (note NOT NULL)');
  const commit = groupCommits(
    database,
    {
      beforeCommit: jest.fn(),
      committed: jest.fn(),
      rolledBack: jest.fn(),
    },
    watchFile('package.json').note,
  );
  const insert = database.prepare('INSERT INTO notes VALUES (?)');
  write = (note) => commit(() => insert.run([note]).changes);
  lines = [];
  logger = createLogger('info', { write: (line) => lines.push(JSON.parse(line)) });
});
afterEach(() => database.close());

const answerTo = (writing) => writing.catch((error) => problemFrom(error, logger));

test.each([
  ['SQLITE_FULL', 'max_page_count = 2', 'max_page_count = 100'],
  ['SQLITE_READONLY', 'query_only = ON', 'query_only = OFF'],
])('%s is an outage, which is logged and can end', async (code, fault, remedy) => {
  const note = 'x'.repeat(10_000);
  database.exec(`PRAGMA ${fault}`);
  expect(await answerTo(write(note))).toMatchObject({
    code: 'service-unavailable',
    message: `The server cannot write to its disk just now (${code}). Try again in a moment.`,
  });
  expect(lines).toMatchObject([{ level: 'error', err: { code } }]);

  database.exec(`PRAGMA ${remedy}`);
  expect(await write(note)).toBe(1);
});

test('a write that is itself wrong stays a fault of the server', async () => {
  expect((await answerTo(write(null))).code).toBe('internal-error');
});
