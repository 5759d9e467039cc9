import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { emptyDatabase, migrations, provider } from '../testing/database';
import { openDatabase } from './open';

const columnTypes = {
  sqlite: {
    String: 'text',
    Int: 'integer',
    BigInt: 'bigint',
    Float: 'real',
    Boolean: 'boolean',
    DateTime: 'datetime',
    Bytes: 'blob',
  },
  mysql: {
    Int: 'int',
    BigInt: 'bigint',
    Float: 'double',
    Boolean: 'tinyint(1)',
    DateTime: 'datetime(3)',
  },
}[provider];

/** The columns and keys that schema.prisma asks for, a line each. */
function schemaLines() {
  const schema = readFileSync('history-service/prisma/schema.prisma', 'utf8');
  return [...schema.matchAll(/^model (\w+) \{([^}]*)\}/gm)].flatMap(([, table, body]) => [
    ...[
      ...body.matchAll(
        /^ {2}(\w+) +(String|Int|BigInt|Float|Boolean|DateTime|Bytes)\b(\??)(.*)$/gm,
      ),
    ].flatMap(([, column, type, optional, attributes]) => [
      `${table}.${column} ${columnTypes[type] ?? /@db\.(\S+)/.exec(attributes)[1].toLowerCase()} ${optional ? 'null' : 'required'}`,
      ...(/@(id|unique)/.test(attributes) ? [`${table} unique ${column}`] : []),
    ]),
    ...[...body.matchAll(/@@(id|unique|index)\(\[(.*)\]/g)].map(
      ([, key, columns]) =>
        `${table} ${key === 'index' ? 'index' : 'unique'} ${columns.replaceAll(/ |\(.*?\)/g, '')}`,
    ),
  ]);
}

const describeDatabase = {
  sqlite: `
    SELECT t.name || '.' || c.name || ' ' || lower(c.type) || iif(c."notnull", ' required', ' null') AS line
      FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'
    UNION ALL SELECT t.name || ' unique ' || c.name
      FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.sql LIKE '%AUTOINCREMENT%' AND c.pk
    UNION ALL SELECT t.name || iif(i."unique", ' unique ', ' index ') || (SELECT group_concat(name) FROM pragma_index_info(i.name))
      FROM sqlite_schema t, pragma_index_list(t.name) i WHERE t.type = 'table'`,
  mysql: `
    SELECT CAST(CONCAT(table_name, '.', column_name, ' ', column_type, IF(is_nullable = 'YES', ' null', ' required'),
        IF(collation_name <> 'utf8mb4_bin', ' not binary', '')) AS CHAR) AS line
      FROM information_schema.columns WHERE table_schema = DATABASE()
    UNION ALL SELECT CAST(CONCAT(table_name, IF(non_unique, ' index ', ' unique '), GROUP_CONCAT(column_name ORDER BY seq_in_index)) AS CHAR)
      FROM information_schema.statistics WHERE table_schema = DATABASE() GROUP BY table_name, index_name, non_unique`,
}[provider];

async function query(settings, folder, sql) {
  const database = await openDatabase(settings, folder);
  return database.$queryRawUnsafe(sql).finally(() => database.$disconnect());
}

/** The project's migrations, copied and then changed. */
function migrationsWith(settings, change) {
  const folder = join(settings.DATA_DIR, 'migrations');
  cpSync(migrations, folder, { recursive: true });
  change(join(folder, provider));
  return folder;
}

const addMigration = (sql) => (folder) => {
  mkdirSync(join(folder, '99990101000000_later'), { recursive: true });
  writeFileSync(join(folder, '99990101000000_later/migration.sql'), sql);
};

test('the migrated database has just the columns and keys of the schema', async () => {
  const rows = await query(await emptyDatabase(), migrations, describeDatabase);
  const lines = rows
    .map(({ line }) => line)
    .filter((line) => !/^(_prisma|_site|sqlite_|Packed)/.test(line));
  expect(lines).toContain('Round unique finishedAt,gameId,number');
  expect(lines.sort()).toEqual(schemaLines().sort());
});

test('servers that start together migrate once', async () => {
  const settings = await emptyDatabase();
  const ledgers = await Promise.all(
    [1, 2, 3].map(() => query(settings, migrations, 'SELECT checksum FROM _prisma_migrations')),
  );
  expect(ledgers.map((rows) => rows.length)).toEqual(
    Array(3).fill(readdirSync(join(migrations, provider)).length),
  );
});

test('a later migration is applied, and then an older version refuses the database', async () => {
  const settings = await emptyDatabase();
  await query(settings, migrations, 'SELECT 1');
  const newer = migrationsWith(settings, addMigration('CREATE TABLE Later (id INTEGER);'));

  expect(await query(settings, newer, 'SELECT * FROM Later')).toEqual([]);
  await expect(openDatabase(settings, migrations)).rejects.toThrow(/migrated by a newer version/);
});

test('a migration that fails is not recorded', async () => {
  const settings = await emptyDatabase();
  await expect(
    openDatabase(settings, migrationsWith(settings, addMigration('NONSENSE;'))),
  ).rejects.toThrow(/syntax/);
  expect(await query(settings, migrations, 'SELECT * FROM Game')).toEqual([]);
});

test('a migration that was edited after it ran is refused', async () => {
  const settings = await emptyDatabase();
  await query(settings, migrations, 'SELECT 1');
  const edited = migrationsWith(settings, (folder) =>
    appendFileSync(join(folder, readdirSync(folder)[0], 'migration.sql'), '-- edited'),
  );
  await expect(openDatabase(settings, edited)).rejects.toThrow(/differs from the one/);
});
