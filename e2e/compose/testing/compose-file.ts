import { execFileSync } from 'node:child_process';
import { root } from '../../testing/processes';

/** docker-compose.yml as compose itself reads it, with these variables in the host's shell. */
export function readCompose(variables = {}) {
  const args = ['--env-file', '/dev/null', '--profile', 'cli', 'config', '--format', 'json'];
  const json = execFileSync(process.env.COMPOSE_PATH ?? 'docker-compose', args, {
    cwd: root,
    env: { PATH: process.env.PATH, DICTIONARY_API_URL: 'off', ...variables },
    encoding: 'utf8',
  });
  return JSON.parse(json.replaceAll('$$', () => '$'));
}
