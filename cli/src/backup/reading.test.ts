import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { maxLineBytes } from './format';
import { readBackup } from './reading';

const header = { backup: 'reverse-hangman', format: 1, madeAt: '2026-03-01T12:00:00.000Z' };
const list = (name = 'dictionaries/trees.txt') => ({ type: 'list', name, base64: 'b2Fr' });
const textOf = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');

function sealed(values, counts = { list: 1 }) {
  const sha256 = createHash('sha256').update(textOf(values)).digest('hex');
  return textOf([...values, { type: 'seal', counts, sha256 }]);
}
const good = sealed([header, list()]);

async function read(...chunks) {
  const items = [];
  for await (const item of readBackup({ name: 'It', read: () => Readable.from(chunks) }))
    items.push(item);
  return items;
}

test('a sound backup is read, in whatever pieces it arrives', async () => {
  const bytes = [...gzipSync(good)].map((byte) => Buffer.of(byte));
  expect(await read(...bytes)).toEqual([{ type: 'header', ...header }, list()]);
});

test.each([
  ['plain text', Buffer.from(good), /^It is not a backup/],
  ['another gzip file', gzipSync('id,word\n1,clock\n'), /^It is not a backup/],
  ['a gzip file without lines', gzipSync('x'.repeat(5000)), /^It is not a backup/],
  ['an empty gzip file', gzipSync(''), /^It is not a backup/],
  ['a later format', gzipSync(textOf([{ backup: header.backup, format: 99 }])), /newer version/],
  ['one without a seal', gzipSync(textOf([header, list()])), /^It is cut off/],
  ['an edited one', gzipSync(good.replace('b2Fr', 'ZWxt')), /damaged: .*checksum/],
  ['wrong counts', gzipSync(sealed([header, list()], { list: 2 })), /damaged: .*checksum/],
  ['two in one file', gzipSync(good + good), /damaged: something follows/],
  ['an unknown part', gzipSync(sealed([header, { type: 'spell' }])), /damaged: line 2/],
])('%s is refused', (_what, bytes, sentence) => expect(read(bytes)).rejects.toThrow(sentence));

test.each([
  '../auth-secret',
  '/etc/words',
  'auth-secret',
  'dictionaries/..',
  'dictionaries/../../words',
  'dictionaries/a\\..\\..\\words',
  'uploads/../list.json',
])('a list named %s is refused', (name) =>
  expect(read(gzipSync(sealed([header, list(name)])))).rejects.toThrow(/damaged: line 2/),
);

test('wherever a backup is cut, or a bit of it flips, no wrong contents get through', async () => {
  const bytes = gzipSync(good);
  const contents = await read(bytes);
  for (let at = 1; at < bytes.length; at++) {
    await expect(read(bytes.subarray(0, at))).rejects.toThrow(/^It is cut off/);
    const flipped = Buffer.from(
      bytes.map((byte, index) => (index === at ? byte ^ (1 << (at % 8)) : byte)),
    );
    await read(flipped).then(
      (items) => expect(items).toEqual(contents),
      (error) =>
        expect(error.message).toMatch(
          /^It (is (damaged|cut off|not a backup)|was made by a newer)/,
        ),
    );
  }
});

test('an endless line is given up', async () => {
  const megabyte = gzipSync(Buffer.alloc(2 ** 20, 'x'));
  const line = Array(maxLineBytes / 2 ** 20 + 1).fill(megabyte);
  await expect(read(gzipSync(textOf([header])), ...line)).rejects.toThrow(/line 2 is too long/);
});
