// Follows the Dockerfile's lines without an engine. Each stage is a folder that stands for its
// root, and this machine's programs stand for the base image.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { root, scratchFolder } from '../../testing/processes';

const linesOf = (file) =>
  readFileSync(join(root, file), 'utf8')
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('#'));

const wildcards = { '**/': '(.*/)?', '*': '[^/]*', '.': '\\.' };
const rules = linesOf('.dockerignore').map((line) => {
  const source = line.replace(/^!/, '').replace(/\*\*\/|[*.]/g, (sign) => wildcards[sign]);
  return { line, admits: line.startsWith('!'), pattern: new RegExp(`^${source}(/|$)`) };
});

/** The last rule that matches a path, or a folder above it, decides. */
export const isInContext = (path) =>
  rules.findLast(({ pattern }) => pattern.test(path))?.admits ?? true;

function copyFromContext(from, to) {
  const leadsIn = (path) => path === '' || rules.some(({ line }) => line.startsWith(`!${path}/`));
  cpSync(join(root, from), to, {
    recursive: true,
    filter: (file) => leadsIn(relative(root, file)) || isInContext(relative(root, file)),
  });
}

/**
 * The checkout's packages and word tables, which take minutes to make. The build still compares
 * them with the lockfile and the sources in the context, and makes them again if those differ.
 */
function lendSlowParts(folder) {
  const { workspaces } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const parts = ['.', ...workspaces]
    .filter((workspace) => readdirSync(join(root, workspace)).includes('node_modules'))
    .map((workspace) => `${workspace}/node_modules`);
  mkdirSync(join(folder, 'dist'));
  for (const part of [...parts, 'dist/dictionaries']) {
    const copy = 'cp -al "$0" "$1" 2>/dev/null || { rm -rf "$1"; cp -a "$0" "$1"; }';
    execFileSync('sh', ['-c', copy, join(root, part), join(folder, part)]);
  }
}

/** Gives each stage by its name. */
export function buildImages() {
  const stages = {};
  let stage;
  const inStage = (path) => join(stage.root, resolve(stage.workdir, path));
  const instructions = {
    FROM([, , name]) {
      stage = stages[name] = { root: scratchFolder(), workdir: '/', env: {} };
      // Under root, nginx reads the website as another user.
      chmodSync(stage.root, 0o755);
    },
    WORKDIR([path]) {
      stage.workdir = path;
      mkdirSync(inStage('.'), { recursive: true });
    },
    COPY(words) {
      const [from, to] = words.slice(-2);
      const other = stages[words[0].replace('--from=', '')];
      if (other) cpSync(join(other.root, from), inStage(to), { recursive: true });
      else copyFromContext(from, inStage(to));
      if (!other && from === '.') lendSlowParts(inStage(to));
    },
    RUN(words) {
      const command = words
        .map((word) => (word.startsWith('/') ? inStage(word) : word))
        .join(' ')
        .replace('node:node', `${process.getuid()}:${process.getgid()}`);
      execFileSync('sh', ['-c', command], { cwd: inStage('.'), stdio: 'pipe' });
    },
    ENV: (words) => Object.assign(stage.env, Object.fromEntries(words.map((w) => w.split('=')))),
    USER: ([name]) => (stage.user = name),
    EXPOSE: ([port]) => (stage.port = port),
    CMD: (words) => (stage.command = JSON.parse(words.join(' '))),
  };
  for (const line of linesOf('Dockerfile')) {
    const [instruction, ...words] = line.split(' ');
    if (!instructions[instruction]) throw new Error(`This test cannot follow: ${line}`);
    instructions[instruction](words);
  }
  return stages;
}
