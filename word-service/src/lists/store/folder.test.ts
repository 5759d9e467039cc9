import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { testKit } from '@reverse-hangman/shared/node/testing/kit';
import { keepsUploads } from '../../testing/upload-store-contract';
import { uploadsInFolder } from './folder';

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'))));
afterEach(() => rmSync(folder, { recursive: true }));
const open = () => uploadsInFolder(folder, testKit().logger);

keepsUploads(open);

test('a draft is left alone by a reader, such as a backup, and removed by tidying', async () => {
  mkdirSync(join(folder, 'draft-1'));
  expect([await open().all(), readdirSync(folder)]).toEqual([[], ['draft-1']]);
  await open().tidy();
  expect(readdirSync(folder)).toEqual([]);
});
