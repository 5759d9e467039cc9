import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseLexiconLine } from '@reverse-hangman/shared/contracts/lexicon';
import { limits } from '@reverse-hangman/shared/limits';
import { bearer, eventually, host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { startWordService } from '../service';

const dayMs = 86_400_000;
let folder, kit, service, time, ada, ben;

async function start(settings) {
  await service?.close();
  const all = {
    DICTIONARY_API_URL: 'off',
    DATA_DIR: folder,
    UPLOADS_MAX_MB: 100,
    LOADED_LANGUAGES: 1,
    ...settings,
  };
  service = await host(
    await startWordService(all, kit, 'dist', { now: () => time, pollMs: 20 }),
    kit,
  );
}

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
  kit = testKit();
  time = Date.now();
  const sign = async (id) => bearer(await kit.tokens.forPlayer({ id, name: id, guest: true }));
  [ada, ben] = [await sign('ada'), await sign('ben')];
  await start();
});

afterEach(async () => {
  await service.close();
  service = undefined;
  rmSync(folder, { recursive: true });
});

const get = (path, caller = {}) => service.http.get(`/api/v1/dictionaries${path}`).set(caller);
const post = (file, path = '', caller = ada) =>
  service.http.post(`/api/v1/dictionaries${path}`).set(caller).send(file);
const upload = async (...args) => (await post(...args).expect(201)).body;
const remove = (id, caller) => service.http.delete(`/api/v1/dictionaries/${id}`).set(caller);
const idsIn = async (...args) => (await get(...args)).body.items.map(({ id }) => id);
const check = async (word, dictionary) =>
  (await service.http.post('/api/v1/words/check').send({ word, dictionary })).body;

async function lexiconOf(id) {
  const token = bearer(await kit.tokens.forService());
  const { text } = await service.http.get(`/internal/dictionaries/${id}/lexicon`).set(token);
  return text.trimEnd().split('\n').map(parseLexiconLine);
}

describe("a list's entries", () => {
  const edit = (id, changes, caller = ada) =>
    service.http.patch(`/api/v1/dictionaries/${id}/entries`).set(caller).send(changes);
  const entriesOf = async (id, query = '') => (await get(`/${id}/entries${query}`)).body;
  const textsOf = async (id) => (await entriesOf(id)).items.map(({ text }) => text);
  const animals = async () => (await upload('hund\nkatze\nmaus', '?language=de')).id;

  test('are changed in place, added and removed, once however often it is asked', async () => {
    const id = await animals();
    const changes = {
      put: [
        { text: 'der Hund, -e', clue: ' dog\n\u001b[2J<b> ', replaces: 'hund' },
        { text: 'das Pferd' },
        { text: 'maus', clue: 'mouse' },
      ],
      remove: ['katze', 'einhorn'],
    };
    const { body: first } = await edit(id, changes).expect(200);
    await start();
    expect((await edit(id, changes)).body).toMatchObject({
      revision: first.revision,
      wordCount: 3,
    });
    expect((await entriesOf(id)).items).toEqual([
      { text: 'der Hund, -e', word: 'hund', article: 'der', clue: 'dog [2J<b>' },
      { text: 'maus', word: 'maus', article: null, clue: 'mouse' },
      { text: 'das Pferd', word: 'pferd', article: 'das', clue: null },
    ]);
    expect(await check('HUND', id)).toMatchObject({ word: 'hund', written: 'der Hund, -e' });
    expect((await check('katze', id)).exists).toBe(false);

    await edit(id, {
      put: [
        { text: 'die Maus', replaces: 'maus' },
        { text: 'der Hund, -e', clue: null },
      ],
    });
    expect((await entriesOf(id)).items.map(({ clue }) => clue)).toEqual([null, 'mouse', null]);
  });

  test('come in pages, and are found by text or clue', async () => {
    const id = await animals();
    await edit(id, { put: [{ text: 'katze', clue: 'She eats MICE' }] });
    const { next, ...first } = await entriesOf(id, '?limit=2');
    expect(first).toMatchObject({ total: 3, items: [{ text: 'hund' }, { text: 'katze' }] });
    expect(await entriesOf(id, `?cursor=${next}`)).toMatchObject({
      items: [{ text: 'maus' }],
      next: null,
    });
    expect(await entriesOf(id, '?search=mice')).toMatchObject({
      total: 1,
      items: [{ text: 'katze' }],
    });
  });

  test('keep every one of the edits that come at once', async () => {
    const id = await animals();
    const added = ['Esel', 'Igel', 'Wal', 'Uhu'];
    await Promise.all(added.map((text) => edit(id, { put: [{ text }] }).expect(200)));
    expect((await textsOf(id)).slice(3).sort()).toEqual(added.sort());
  });

  test('stay as they are after an edit that is refused', async () => {
    const id = await animals();
    const all = await textsOf(id);
    const put = [{ text: 'Esel' }, { text: 'R2D2' }];
    expect((await edit(id, { put }).expect(400)).body.reason).toBe('bad-entry');
    expect((await edit(id, { remove: all }).expect(400)).body.reason).toBe('no-words');
    await edit(id, { remove: ['hund'] }, ben).expect(403);
    await edit('de', { remove: ['hund'] }).expect(403);
    await start({ UPLOADS_MAX_MB: 0 });
    expect((await edit(id, { put: [put[0]] }).expect(503)).body.reason).toBe('server-full');
    expect(await textsOf(id)).toEqual(all);
    await edit(id, { remove: ['hund'] }).expect(200);
  });
});

describe('an upload', () => {
  test('is a dictionary for whoever has its id, also after a restart, until its owner deletes it', async () => {
    const file = 'Élève\ncôte\ncôté\ncœur\npomme de terre\nélève\n3D';
    const preview = (await post(file, '/preview').expect(200)).body;
    expect(await idsIn('?mine=true', ada)).toEqual([]);
    const { id, ...list } = await upload(file, '?name=Semaine');
    const reading = {
      language: 'fr',
      wordCount: 5,
      duplicates: 1,
      skipped: 1,
      suits: { 'reverse-hangman': 3 },
    };
    expect(preview).toMatchObject(reading);
    expect(list).toMatchObject({ ...reading, name: 'Semaine', origin: 'upload', outside: false });

    await start();
    await get(`/${id}/words`).expect(200, 'élève\ncôte\ncôté\ncœur\npomme de terre\n');
    const found = await Promise.all(
      ['ELEVE', 'cote', 'côté', 'coeur', 'maison'].map((word) => check(word, id)),
    );
    expect(found.map(({ exists, word }) => exists && word)).toEqual([
      'élève',
      'côte',
      'côté',
      'cœur',
      false,
    ]);
    expect((await lexiconOf(id)).map(({ letters }) => letters)).toEqual([
      'coeur',
      'cote',
      'eleve',
      'pommedeterre',
    ]);

    expect(await idsIn('', ada)).not.toContain(id);
    expect([await idsIn('?mine=true', ada), await idsIn('?mine=true', ben)]).toEqual([[id], []]);
    await remove(id, ben).expect(403);
    await remove('en', ada).expect(403);
    await remove(id, ada).expect(204);
    await get(`/${id}`).expect(404);
    expect(readdirSync(join(folder, 'uploads'))).toEqual([]);
    expect(kit.log.join()).not.toMatch(id);
  });

  test('is refused with a reason', async () => {
    const outcomes = [
      await post('pear', '', {}),
      await post(undefined),
      await post('blåbærgrøt\nærfugløy'),
      await post('big,small\nhot,cold\nfast,slow'),
      await post('a'.repeat(limits.uploadBytes + 1)),
    ];
    expect(outcomes.map(({ status, body }) => `${status} ${body.reason ?? body.code}`)).toEqual([
      '401 unauthenticated',
      '400 empty',
      '400 which-language',
      '400 which-column',
      '413 too-large',
    ]);
  });

  test('lets the computer choose any word of a short list, and common ones of a long list', async () => {
    expect(await lexiconOf((await upload('baby\nzeugma')).id)).toEqual([
      { letters: 'baby', rarity: 0, use: 'choose' },
      { letters: 'zeugma', rarity: 0, use: 'choose' },
    ]);
    const some = (await lexiconOf('en'))
      .filter((_, nth) => nth % 20 === 0)
      .map(({ letters }) => letters);
    const long = await lexiconOf(
      (await upload(['garden', 'zeugma', 'bitch', ...some].join('\n'))).id,
    );
    const rarityOf = (word) => long.find(({ letters }) => letters === word).rarity;
    expect(['garden', 'zeugma', 'bitch'].map(rarityOf)).toEqual([0, 3, 5]);
  });

  test('expires unless it is used', async () => {
    const [used, unused] = [await upload('pear'), await upload('plum')];
    expect(Date.parse(used.expiresAt)).toBe(time + limits.uploadIdleDays * dayMs);
    time += (limits.uploadIdleDays - 1) * dayMs;
    await check('pear', used.id);
    expect(await idsIn('?mine=true', ada)).toEqual([unused.id, used.id]);
    time += dayMs;
    await get(`/${unused.id}`).expect(404);

    await start();
    expect(await idsIn('?mine=true', ada)).toEqual([used.id]);
  });

  test('outlives one start with a wrong clock', async () => {
    const { id } = await upload('pear');
    for (const days of [1, 100, -100]) {
      // Closing waits for the sweep, which must see the time that it was started at.
      await service.close();
      service = undefined;
      time += days * dayMs;
      await start();
    }
    await get(`/${id}/words`).expect(200, 'pear\n');
  });

  test('counts against its owner, even among others that are sent at once', async () => {
    const answers = await Promise.all(
      Array.from({ length: limits.uploadsPerPlayer + 2 }, (_, nth) => post('pear', `?name=${nth}`)),
    );
    const refused = answers.filter(({ status }) => status !== 201);
    expect(refused.map(({ body }) => body.reason)).toEqual(['quota', 'quota']);
    await upload('pear', '', ben);
    await remove((await idsIn('?mine=true', ada))[0], ada);
    await upload('pear');
  });

  test("counts against its owner's bytes and the server's", async () => {
    await upload('pear');
    const record = join(folder, 'uploads', readdirSync(join(folder, 'uploads'))[0], 'list.json');
    writeFileSync(
      record,
      JSON.stringify({
        ...JSON.parse(readFileSync(record, 'utf8')),
        bytes: limits.uploadBytesPerPlayer,
      }),
    );
    await start({ UPLOADS_MAX_MB: limits.uploadBytesPerPlayer / 2 ** 20 });
    expect((await post('plum').expect(403)).body).toMatchObject({
      reason: 'quota',
      detail: expect.stringMatching(/MB/),
    });
    expect((await post('plum', '', ben).expect(503)).body.reason).toBe('server-full');
  });

  test('counts against its address, by the megabyte, where rates are limited', async () => {
    kit.rateLimited = true;
    const picture = Buffer.from('GIF89a'.padEnd(limits.uploadBytes));
    for (let sent = 0; sent < 15; sent++) await post(picture).expect(400);
    await post('pear', '', ben).expect(429);
    kit.rateLimited = false;
    await upload('pear');
  });
});

describe("the host's folder", () => {
  const path = (file) => join(folder, 'dictionaries', file);
  const hostLists = async () =>
    (await get('')).body.items.filter(({ origin }) => origin === 'host');
  const warnings = () =>
    kit.log.map((line) => JSON.parse(line)).filter(({ level }) => level === 'warn');

  test('a file takes effect when it is added, changed and removed', async () => {
    writeFileSync(path('Große Tiere.de.txt'), 'Elefant\nNashorn\nArschloch\nK9');
    const [first] = await eventually(async () => {
      const found = await hostLists();
      expect(found).toMatchObject([
        { name: 'Große Tiere', language: 'de', wordCount: 3, expiresAt: null },
      ]);
      return found;
    });
    expect((await lexiconOf(first.id)).map(({ use }) => use)).toEqual([
      'neither',
      'choose',
      'choose',
    ]);
    expect(kit.log.join()).toMatch(/"wordCount":3.*"digit-or-sign".*K9/);

    writeFileSync(path('Große Tiere.de.txt'), 'Giraffe');
    await eventually(() => get(`/${first.id}/words`).expect(200, 'giraffe\n'));
    expect((await get(`/${first.id}`)).body.revision).not.toBe(first.revision);

    rmSync(path('Große Tiere.de.txt'));
    await eventually(() => get(`/${first.id}`).expect(404));
    await eventually(() => expect(readdirSync(join(folder, 'dictionary-cache'))).toEqual([]));
  });

  test('bad files get one warning each, no name hides a dictionary, and mt fills Maltese', async () => {
    const before = await idsIn('');
    await service.close();
    service = undefined;
    for (const file of [
      'en.txt',
      'preview.txt',
      'own-list.txt',
      'list-a.txt',
      'pets.csv',
      'pets.txt',
      '.hidden',
    ]) {
      writeFileSync(path(file), 'hamster');
    }
    writeFileSync(path('mt.dic'), '2\nħobż/A\ntieqa');
    writeFileSync(path('photo.png'), 'GIF89a');
    writeFileSync(path('huge.txt'), '');
    truncateSync(path('huge.txt'), limits.hostListBytes + 1);
    await start();

    expect(await check('ĦOBŻ', 'mt')).toMatchObject({ exists: true, source: 'list' });
    const added = [
      'host-en',
      'host-list-a',
      'host-own-list',
      'host-preview',
      'pets',
      expect.stringMatching(/^pets-/),
    ];
    await eventually(async () => expect(await idsIn('')).toEqual([...before, ...added]));
    expect((await hostLists())[0]).toMatchObject({
      id: 'mt',
      name: expect.stringMatching(/^Malt/),
      wordCount: 2,
    });

    writeFileSync(path('later.txt'), 'hamster');
    await eventually(() => get('/later').expect(200));
    expect(
      warnings()
        .map(({ file, msg }) => `${file} ${msg}`)
        .sort(),
    ).toEqual([
      expect.stringMatching(/^huge.txt .*32 MB/),
      expect.stringMatching(/^photo.png .*picture/),
    ]);
  });
});
