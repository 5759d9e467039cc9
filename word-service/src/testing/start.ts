import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startWordService, wordServiceSettings } from '../service';

const folder = mkdtempSync(join(tmpdir(), 'word-service-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** With the built dictionaries, a data folder that goes with the test file, and no outside calls. */
export const startForTest = (kit, environment = {}) =>
  startWordService(
    wordServiceSettings.parse({ DICTIONARY_API_URL: 'off', DATA_DIR: folder, ...environment }),
    kit,
    'dist',
  );
