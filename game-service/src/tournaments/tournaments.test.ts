import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStore } from '../store/open';
import { tournamentsContract } from './testing/contract';

const folder = mkdtempSync(join(tmpdir(), 'tournaments-'));
tournamentsContract(() => openStore(folder, null));
afterAll(() => rmSync(folder, { recursive: true }));
