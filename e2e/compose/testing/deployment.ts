// Runs what docker-compose.yml describes as plain processes: the images' files, and the file's own
// order, commands, environment and health checks. Each container has a loopback address and a
// folder that holds only its own volumes. Only addresses and paths are swapped.
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { freePort } from '../../../scripts/free-port.js';
import { run, scratchFolder } from '../../testing/processes';
import { readCompose } from './compose-file';
import { startNameServer } from './name-server';
import { dropMysql, mysqlHost, PATH, prepareMysql } from './stores';

function swap(text, pairs) {
  return pairs.reduce((result, [from, to]) => {
    if (!result.includes(from)) throw new Error(`There is no ${from} to swap.`);
    return result.replaceAll(from, to);
  }, text);
}

export async function deploy(images) {
  const [port, volumes] = [await freePort(), scratchFolder()];
  const accessLog = join(scratchFolder(), 'access.log');
  let { services } = readCompose();
  /** Those that the name server knows. */
  const containers = [];
  const named = (name) => containers.filter((container) => container.name === name);
  const addressOf = (name, index = 0) =>
    `127.0.${Object.keys(services).indexOf(name) + 1}.${index + 1}`;
  const names = await startNameServer((name) => named(name).map(({ address }) => address));

  function create(name, index) {
    const { build, volumes: mounts = [], environment } = services[name];
    const image = images[name === 'cli' ? 'server' : build?.target];
    const [root, address] = [scratchFolder(), addressOf(name, index)];
    chmodSync(root, 0o755);
    mkdirSync(join(root, 'tmp'));
    for (const { source, target } of mounts) {
      const volume = join(volumes, source);
      if (!existsSync(volume) && image) cpSync(image.root + target, volume, { recursive: true });
      mkdirSync(volume, { recursive: true });
      mkdirSync(dirname(root + target), { recursive: true });
      symlinkSync(volume, root + target);
    }
    const here = (text) =>
      text
        .replace(/(^| )\/(secrets|data|backups)\b/g, `$1${root}/$2`)
        .replace(/^(dist|deploy)\/|^\/etc\//, (path) =>
          join(image.root, path.startsWith('/') ? '' : image.workdir, path),
        )
        .replace(/(\w+-service):3000/, (_text, other) => `${addressOf(other)}:${port}`)
        .replace(/127\.0\.0\.1|0\.0\.0\.0/, address)
        .replace('-p 6379', `-h ${address} -p ${port}`)
        .replace(/\b(3000|8080)$|8080(?=\/)/, port);
    const settings = Object.entries({ ...image?.env, ...environment });
    const env = Object.fromEntries(settings.map(([key, value]) => [key, here(value)]));
    const exec = ([program, ...args], more = []) =>
      run(program, [...args.map(here), ...more], { ...env, PATH, TMPDIR: join(root, 'tmp') });
    return { name, root, address, url: `http://${address}:${port}`, image, env, exec };
  }

  function moveNginx({ image, address }) {
    writeFileSync(
      join(image.root, 'etc/reverse-hangman/nginx.conf'),
      swap(nginxConf, [
        ['resolver 127.0.0.11', `resolver ${names.address}`],
        ['listen 8080', `listen ${address}:${port}`],
        ['listen [::]:8080', `listen [::1]:${port}`],
        ['-service:3000', `-service:${port}`],
        ['/dev/stdout', accessLog],
        ['/usr/share/nginx/html', join(image.root, 'usr/share/nginx/html')],
      ]),
    );
  }
  const nginxConf = readFileSync(`${images.website.root}/etc/reverse-hangman/nginx.conf`, 'utf8');

  async function makeSecrets({ exec, root }) {
    const isFirst = !existsSync(`${root}/secrets/redis/url`);
    const job = exec(services.secrets.command);
    if ((await job.closed) !== 0) throw new Error(job.stderr);
    if (!isFirst) return;
    for (const [file, ...pair] of [
      [`${root}/secrets/database/url`, '@mysql:3306', `@${mysqlHost}`],
      [`${root}/secrets/redis/url`, '@redis:6379', `@${addressOf('redis')}:${port}`],
    ]) {
      writeFileSync(file, swap(readFileSync(file, 'utf8'), [pair]));
    }
  }

  /** Runs MySQL's health check against the tests' own server. */
  async function checkMysql() {
    const [host, mysqlPort] = mysqlHost.split(':');
    const line = swap(services.mysql.healthcheck.test[1], [
      ['--host=127.0.0.1 --port=3306', `--host=${host} --port=${mysqlPort}`],
      ['/secrets', `${create('mysql').root}/secrets`],
    ]);
    const check = run('sh', ['-c', line], { PATH });
    return { code: await check.closed, stderr: check.stderr };
  }

  /** Resolves when the container is healthy, or has done its job. */
  async function start(name, index = 0) {
    const container = create(name, index);
    const { exec, env, image, address } = container;
    if (name === 'secrets') return makeSecrets(container);
    if (name === 'mysql') {
      await prepareMysql(env, readFileSync(env.MYSQL_PASSWORD_FILE, 'utf8'));
      const { code, stderr } = await checkMysql();
      if (code !== 0) throw new Error(`mysql is not healthy: ${stderr}`);
      return;
    }
    if (name === 'website') moveNginx(container);

    const { command, healthcheck } = services[name];
    const listening = name === 'redis' ? ['--bind', address, '--port', String(port)] : [];
    const main = exec(command ?? image.command, listening);
    if (image === images.server) await main.prints(/is ready/);
    const [form, ...check] = healthcheck.test;
    await eventually(async () => {
      const code = await exec(form === 'CMD-SHELL' ? ['sh', '-c', ...check] : check).closed;
      if (code !== 0) throw new Error(`${name} is not healthy: ${main.stdout}${main.stderr}`);
    });
    containers.push(Object.assign(container, { main }));
    return container;
  }

  /** Stops containers, the last one started first, and gives their exit codes. */
  async function stop(...which) {
    const codes = [];
    for (const container of containers.filter(({ name }) => which.includes(name)).reverse()) {
      codes.push(await container.main?.kill());
      containers.splice(containers.indexOf(container), 1);
    }
    return codes;
  }

  return {
    url: `http://${addressOf('website')}:${port}`,
    port,
    volumes,
    containers,
    named,
    addressOf,
    start,
    stop,
    log: () => readFileSync(accessLog, 'utf8').trim().split('\n').map(JSON.parse),
    cli: (...args) => create('cli').exec(services.cli.entrypoint, args),
    /** The same, with a file as its standard input. */
    cliFrom(file, ...args) {
      return create('cli').exec(
        ['sh', '-c', 'exec "$@" < "$0"', file, ...services.cli.entrypoint],
        args,
      );
    },
    checkMysql,
    /** As `down -v`, or another machine. */
    async wipe() {
      rmSync(volumes, { recursive: true });
      await dropMysql(services.mysql.environment);
    },
    /** Starts `only` and what those need, or everything. */
    up(variables, scale = {}, only = null) {
      ({ services } = readCompose(variables));
      const started = {};
      const ready = (name) =>
        (started[name] ??= Promise.all(
          Object.keys(services[name].depends_on ?? {}).map(ready),
        ).then(() =>
          Promise.all(Array.from({ length: scale[name] ?? 1 }, (_, index) => start(name, index))),
        ));
      return Promise.all(
        (only ?? Object.keys(services)).flatMap((n) => (services[n].profiles ? [] : ready(n))),
      );
    },
    down: () => stop(...Object.keys(services)),
    close: names.close,
  };
}
