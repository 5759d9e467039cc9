import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../../scripts/free-port.js';
import { root, run, scratchFolder } from '../../testing/processes';

/** Runs the manual's example of a TLS proxy in front of `target`, with a certificate of its own. */
export async function startTlsProxy(target) {
  const [home, port] = [scratchFolder(), await freePort()];
  chmodSync(home, 0o755);
  const request = `req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem
    -subj /CN=test -addext subjectAltName=IP:127.0.0.1`;
  execFileSync('openssl', request.split(/\s+/), { cwd: home, stdio: 'pipe' });

  const [, example] = /```nginx\n([^`]+)/.exec(readFileSync(join(root, 'docs/hosting.md'), 'utf8'));
  const site = example
    .replace(/proxy_pass .*;/, `proxy_pass ${target};`)
    .replace(/listen \d+/, `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/letsencrypt/live/games.example.org', home);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join(' ');
  writeFileSync(
    join(home, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {} http { access_log off; ${folders}\n${site} }`,
  );
  run('nginx', ['-p', home, '-c', 'nginx.conf', '-e', 'stderr']);
  return { url: `https://127.0.0.1:${port}`, ca: readFileSync(join(home, 'fullchain.pem')) };
}
