// Generates a Prisma client for each database, from the one schema.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const generated = join(import.meta.dirname, '../generated');
const mysqlSchema = join(import.meta.dirname, 'schema.prisma');
const sqliteSchema = join(generated, 'sqlite.prisma');

rmSync(generated, { recursive: true, force: true });
mkdirSync(generated);
writeFileSync(
  sqliteSchema,
  readFileSync(mysqlSchema, 'utf8')
    .replace('"mysql"', '"sqlite"')
    .replace('"../generated/mysql"', '"./sqlite"')
    .replaceAll(/ +@db\.\w+(\(\d+\))?/g, ''),
);

const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
for (const schema of [mysqlSchema, sqliteSchema]) {
  execFileSync(process.execPath, [prisma, 'generate', '--schema', schema], {
    // Prisma would download a schema engine that it never runs here. Any executable stands in.
    env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
    stdio: 'pipe',
  });
}
