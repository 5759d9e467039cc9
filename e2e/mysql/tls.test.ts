import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { createConnection } from 'mysql2/promise';
import { runEntry, scratchFolder, startServer } from '../testing/processes';

const { port } = new URL(process.env.TEST_MYSQL_URL);
const admin = await createConnection({
  uri: process.env.TEST_MYSQL_URL,
  allowPublicKeyRetrieval: true,
  multipleStatements: true,
});
afterAll(() => admin.end());
await admin.query(`CREATE DATABASE sealed; CREATE USER sealed IDENTIFIED BY 'sesame' REQUIRE SSL;
  GRANT ALL ON sealed.* TO sealed`);

const folder = scratchFolder();

function certificateFor(name) {
  const [key, cert] = ['key', 'pem'].map((ending) => join(folder, `${name.slice(0, 2)}.${ending}`));
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /O=${name} -addext subjectAltName=${name}`;
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'pipe' });
  return { key, cert };
}

const certificates = {
  localhost: certificateFor('DNS:localhost'),
  '127.0.0.1': certificateFor('IP:127.0.0.1'),
};
const NODE_EXTRA_CA_CERTS = join(folder, 'trusted.pem');
writeFileSync(
  NODE_EXTRA_CA_CERTS,
  Buffer.concat(Object.values(certificates).map(({ cert }) => readFileSync(cert))),
);

function present(name) {
  const { key, cert } = certificates[name];
  return admin.query(
    'SET GLOBAL ssl_ca = ?, GLOBAL ssl_cert = ?, GLOBAL ssl_key = ?; ALTER INSTANCE RELOAD TLS',
    [NODE_EXTRA_CA_CERTS, cert, key],
  );
}

// A backup begins with the live games, so there have to be some.
const DATA_DIR = scratchFolder();
await (await startServer({ DATA_DIR })).kill();

// A database serves the games of one data folder.
const served = scratchFolder();

const settingsFor = (host, password) => ({
  NODE_EXTRA_CA_CERTS,
  DATABASE_URL: `mysql://sealed:${password}@${host}:${port}/sealed?ssl=true`,
});

describe.each([
  ['localhost', '127.0.0.1'],
  ['127.0.0.1', 'localhost'],
])('over TLS to %s', (host, other) => {
  test.each([['serve'], ['backup', join(folder, 'backup')]])(
    '%s offers no password to a MySQL with a certificate for another name',
    async (...command) => {
      await present(other);
      // Had it been sent, this password would be what is refused.
      const attempt = runEntry(['dist/cli.js', ...command], {
        ...settingsFor(host, 'wrong'),
        DATA_DIR,
      });
      expect(await attempt.closed).toBe(1);
      expect(attempt.stderr).toContain(`has a certificate for another name than "${host}"`);
    },
  );

  test('the right name is served, and every later connection is checked too', async () => {
    await present(host);
    const server = await startServer({ ...settingsFor(host, 'sesame'), DATA_DIR: served });
    const status = async () => (await fetch(`${server.url}/api/v1/history`)).status;
    expect(await status()).toBe(200);

    await present(other);
    // A connection that was shown the right name, and was still signing in, goes in a later round.
    await eventually(async () => {
      const [connections] = await admin.query(
        "SELECT id FROM performance_schema.processlist WHERE user = 'sealed'",
      );
      for (const { id } of connections) await admin.query('KILL ?', [id]);
      expect(await Promise.all([status(), status()])).toEqual([503, 503]);
    });
    await server.kill('SIGKILL');
  });

  test('a Redis with a certificate for another name is sent nothing', async () => {
    const { key, cert } = certificates[other];
    const heard = [];
    const redis = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (socket) =>
      socket.on('data', (bytes) => heard.push(bytes)).on('error', () => undefined),
    );
    await once(redis.listen(0, '127.0.0.1'), 'listening');
    const attempt = runEntry(['dist/cli.js', 'serve'], {
      ...settingsFor(host, 'sesame'),
      AUTH_SECRET: 'a'.repeat(64),
      REDIS_URL: `rediss://:sesame@${host}:${redis.address().port}`,
    });
    expect([await attempt.closed, heard]).toEqual([1, []]);
    expect(attempt.stderr).toContain('ERR_TLS_CERT_ALTNAME_INVALID');
    redis.close();
  });
});
