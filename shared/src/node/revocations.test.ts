import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { keepsRevocations } from './testing/revocations-contract';

const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
afterAll(() => rmSync(folder, { recursive: true }));

keepsRevocations(folder, null);
