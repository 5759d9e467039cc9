import { readFileSync } from 'node:fs';
import { run } from '../testing/processes';
import { readCompose } from './testing/compose-file';
import { isInContext } from './testing/images';

const { name: project, services, networks } = readCompose();
const all = Object.keys(services);
const those = (holds) => all.filter((name) => holds(services[name]));
const servers = all.filter((name) => !['secrets', 'cli'].includes(name));

test('only nginx publishes a port, which can be kept to this machine', () => {
  expect(those(({ ports }) => ports)).toEqual(['website']);
  expect(readCompose({ PORT: '127.0.0.1:8000' }).services.website.ports).toMatchObject([
    { host_ip: '127.0.0.1', published: '8000', target: 8080 },
  ]);
});

test.each(servers)('%s is restarted, checked, given time to stop, and rotates its log', (name) => {
  expect(services[name]).toMatchObject({
    restart: 'unless-stopped',
    healthcheck: { test: expect.any(Array) },
    stop_grace_period: expect.any(String),
    ulimits: { nofile: { soft: 65536 } },
    logging: { options: { 'max-size': '10m' } },
  });
});

test('a container waits until those that it needs are healthy, or done', () => {
  for (const [name, { condition }] of all.flatMap((one) =>
    Object.entries(services[one].depends_on ?? {}),
  )) {
    expect(condition).toBe(
      name === 'secrets' ? 'service_completed_successfully' : 'service_healthy',
    );
  }
});

test('no container is root or keeps a capability', () => {
  expect(those(({ cap_drop }) => cap_drop.includes('ALL'))).toEqual(all);
  expect([services.mysql.user, services.redis.user]).toEqual(['mysql', 'redis']);
  expect(readFileSync('Dockerfile', 'utf8')).toMatch(/nginx-unprivileged[^]*\nUSER node\n/);
  expect(those(({ read_only }) => !read_only)).toEqual(['cli', 'mysql']);
});

test.each([
  ['auth-secret', ['backups', 'cli', 'game-service', 'history-service', 'word-service']],
  ['redis-secret', ['backups', 'cli', 'game-service', 'history-service', 'redis', 'word-service']],
  ['database-secret', ['backups', 'cli', 'history-service', 'mysql']],
  ['backups', ['backups', 'cli']],
  ['mysql-root-secret', ['mysql']],
])('%s is read by %j alone', (volume, readers) => {
  const mounting = those(({ volumes = [] }) => volumes.some(({ source }) => source === volume));
  expect(mounting.filter((name) => name !== 'secrets')).toEqual(readers);
});

test('a secret that compose makes is only ever named by its file', () => {
  const variables = all.flatMap((name) => Object.keys(services[name].environment ?? {}));
  const secrets = variables.filter((name) => /SECRET|PASSWORD|DATABASE_URL|REDIS_URL/.test(name));
  // The provider's is the host's own, and comes from their `.env`.
  expect(secrets.filter((name) => !name.endsWith('_FILE'))).toEqual(['OIDC_CLIENT_SECRET']);
  expect(services.redis.command).not.toContain('--requirepass');
});

test('game-service can have replicas', () => {
  expect(services['game-service'].container_name).toBeUndefined();
});

test('the command runs in an image that is built for a container that it waits for', () => {
  const built = Object.keys(services.cli.depends_on).filter(
    (name) => services[name].build?.target === 'server',
  );
  expect(built.map((name) => `${project}-${name}`)).toContain(services.cli.image);
});

test('IPv6 is neither needed nor let in by default, and reaches nginx alone when it is on', () => {
  expect(services.website.ports).toMatchObject([{ host_ip: '0.0.0.0', published: '3000' }]);
  expect(Object.values(networks).filter(({ enable_ipv6 }) => enable_ipv6)).toEqual([]);

  const on = readCompose({ IPV6: 'true', PORT: '80' });
  expect(on.networks.edge.enable_ipv6).toBe(true);
  expect(on.services.website.ports[0].host_ip).toBeUndefined();
  expect(those((service) => 'edge' in (service.networks ?? {}))).toEqual(['website']);
});

test.each([
  [{}, null],
  [{ PORT: '127.0.0.1:80' }, null],
  [{ PORT: '[::1]:80' }, null],
  [{ PORT: '80', IPV6: 'true' }, null],
  [
    { PORT: '80' },
    "Visitors over IPv6 would share one address's limits; set PORT=0.0.0.0:80, or IPV6=true.",
  ],
  [{ IPV6: 'True' }, 'IPV6 must be "true" or "false".'],
])('with %j, nginx says of IPv6: %s', async (variables, sentence) => {
  const start = run('/bin/sh', ['deploy/nginx/start.sh'], {
    ...readCompose(variables).services.website.environment,
    PATH: '/nowhere',
    TMPDIR: '/nowhere',
  });
  await start.closed;
  expect(/^.*ipv6.*$/im.exec(start.stderr)?.[0] ?? null).toBe(sentence);
  // A start that goes on fails later, for want of its programs.
  expect(start.stderr.includes('not found')).toBe(sentence === null);
});

test.each(['.env', '.git/config', 'monday.backup', 'bench/peers', 'cli/node_modules/a', 'dist'])(
  '%s stays out of the images',
  (path) => expect(isInContext(path)).toBe(false),
);

test.each(['games', '/a b/', '/a;b', '//', '/../', '/a|b'])(
  'nginx does not start under %s',
  async (BASE_PATH) => {
    // Without a PATH, a start that went too far would find no nginx to run.
    const start = run('/bin/sh', ['deploy/nginx/start.sh'], {
      BASE_PATH,
      PATH: '/nowhere',
      TMPDIR: '/nowhere',
    });
    expect([await start.closed, start.stderr]).toEqual([1, expect.stringMatching(/^BASE_PATH/)]);
  },
);
