import { randomBytes } from 'node:crypto';
import { uploadId } from '@reverse-hangman/shared/word-lists';

export const anUpload = (changes = {}) => ({
  id: uploadId(randomBytes(16).toString('hex')),
  ownerId: 'ada',
  name: 'Straße',
  language: 'de',
  wordCount: 1,
  suits: { hangman: 1 },
  revision: 'r1',
  bytes: 100,
  createdAt: 1_700_000_000_000,
  usedAt: 1_700_000_001_000,
  ...changes,
});

export const tablesOf = (bytes) => ({
  words: randomBytes(bytes),
  lexicon: randomBytes(bytes + 1),
  spellings: Buffer.alloc(0),
  entries: randomBytes(bytes),
});

/** `open` gives a store on data that is empty when a test begins. `rival` may write beside a store. */
export function keepsUploads(open, rival = (store) => store) {
  test.each([0, 10, 512 * 1024, 1_300_000])('tables of %i bytes come back whole', async (bytes) => {
    const [upload, tables] = [anUpload(), tablesOf(bytes)];
    await open().add(upload, tables);
    const store = open();
    expect(await store.get(upload.id)).toEqual(upload);
    const kept = (await store.read(upload.id)).tables;
    for (const name of Object.keys(tables)) expect(kept[name].equals(tables[name])).toBe(true);
  });

  test('counts each list once, however often it is added or removed', async () => {
    const store = open();
    const [first, second] = [anUpload(), anUpload({ ownerId: 'ben', bytes: 7 })];
    for (const upload of [first, second, first]) await store.add(upload, tablesOf(10));
    expect(await store.totalBytes()).toBe(107);
    expect(await store.ownedBy('ben')).toEqual([second]);
    expect(await store.all()).toHaveLength(2);

    await Promise.all([store.remove(first.id), rival(store).remove(first.id)]);
    await store.markUsed(first.id, 5000);
    expect([await store.get(first.id), await store.ownedBy('ada')]).toEqual([null, []]);
    expect([await store.totalBytes(), await open().all()]).toEqual([7, [second]]);
    await expect(store.read(first.id)).rejects.toMatchObject({ code: 'not-found' });
  });

  test('remembers the last use, and tidying takes no list', async () => {
    const [store, upload] = [open(), anUpload()];
    await store.add(upload, tablesOf(10));
    await store.markUsed(upload.id, 1_800_000_000_000);
    await store.tidy();
    expect((await open().get(upload.id)).usedAt).toBe(1_800_000_000_000);
    expect((await open().read(upload.id)).tables.words).toHaveLength(10);
  });

  test('a list changes hands, however often that is asked, and keeps all else', async () => {
    const [store, upload] = [open(), anUpload()];
    await store.add(upload, tablesOf(10));
    await Promise.all([store.setOwner(upload.id, 'ben'), rival(store).setOwner(upload.id, 'ben')]);
    for (const reader of [store, open()]) {
      expect(await reader.ownedBy('ada')).toEqual([]);
      expect(await reader.ownedBy('ben')).toEqual([{ ...upload, ownerId: 'ben' }]);
    }

    await Promise.all([store.setOwner(upload.id, 'cy'), rival(store).remove(upload.id)]);
    expect([await open().all(), await store.ownedBy('cy')]).toEqual([[], []]);
  });

  test('of two edits of one revision one is kept, with its tables and its size', async () => {
    const [store, upload] = [open(), anUpload()];
    await store.add(upload, tablesOf(10));
    const edits = [20, 30].map((bytes) => ({
      upload: { ...upload, revision: `r${bytes}`, bytes },
      tables: tablesOf(bytes),
    }));
    const kept = await Promise.all(edits.map((edit) => rival(store).replace(upload, edit)));
    expect(kept.toSorted()).toEqual([false, true]);

    const winner = edits[kept.indexOf(true)];
    await store.tidy();
    expect(await open().read(upload.id)).toMatchObject(winner);
    expect(await store.totalBytes()).toBe(winner.upload.bytes);
    await store.remove(upload.id);
    expect([await store.totalBytes(), await store.replace(upload, winner)]).toEqual([0, false]);
  });

  test('a list is read whole while it is edited and changes hands', async () => {
    const [store, upload] = [open(), anUpload({ bytes: 1 })];
    await store.add(upload, tablesOf(1));
    const backup = open();
    await backup.all();
    for (let bytes = 2; bytes < 10; bytes++) {
      const before = await store.get(upload.id);
      const after = {
        upload: { ...before, revision: `r${bytes}`, bytes },
        tables: tablesOf(bytes),
      };
      const [, , read] = await Promise.all([
        store.replace(before, after),
        rival(store).setOwner(upload.id, `owner-${bytes}`),
        backup.read(upload.id),
      ]);
      const latest = await backup.read(upload.id);
      for (const list of [read, latest])
        expect(list.tables.entries).toHaveLength(list.upload.bytes);
      expect(latest.upload.ownerId).toBe(`owner-${bytes}`);
    }
  });

  test('of many lists that want the last of the room, just as many get in as fit', async () => {
    const store = open();
    async function admit() {
      if ((await store.totalBytes()) >= 300) throw new Error('Full');
    }
    const tries = Array.from({ length: 12 }, () =>
      rival(store).add(anUpload(), tablesOf(9), admit),
    );
    const refused = (await Promise.allSettled(tries)).flatMap(
      ({ reason }) => reason?.message ?? [],
    );
    expect(refused).toEqual(Array(9).fill('Full'));
    expect(await open().all()).toHaveLength(3);
  });
}
