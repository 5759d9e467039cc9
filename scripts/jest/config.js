import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';

const rootDir = fileURLToPath(new URL('../..', import.meta.url));

/** The entries of the packages that have many modules, and that many test files load. */
const largePackages = [
  '@testing-library/dom/dist/index.js',
  '@testing-library/user-event/dist/esm/index.js',
  'express/index.js',
  'ioredis/built/index.js',
  'jose/dist/webapi/index.js',
  'mysql2/promise.js',
  'obscenity/dist/index.js',
  'pino/pino.js',
  'prom-client/index.js',
  'supertest/index.js',
  'zod/index.js',
].join('|');

/**
 * @param {string} displayName
 * @param {string[]} patterns
 * @param {import('jest').Config} [overrides]
 * @returns {import('jest').Config}
 */
const project = (displayName, patterns, overrides) => ({
  displayName,
  rootDir,
  testMatch: patterns.map((pattern) => `<rootDir>/${pattern}`),
  testPathIgnorePatterns: displayName === 'redis' ? [] : ['\\.redis\\.test\\.ts$'],
  modulePathIgnorePatterns: ['<rootDir>/dist/'],
  testEnvironment: '<rootDir>/scripts/jest/environment.js',
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transformIgnorePatterns: [`/node_modules/(?!(${largePackages})$)`],
  transform: {
    [`/node_modules/(${largePackages})$`]: '<rootDir>/scripts/jest/whole-package.js',
    '\\.tsx?$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          experimental: { keepImportAttributes: true },
          transform: { react: { runtime: 'automatic' } },
        },
      },
    ],
  },
  ...overrides,
});

const history = 'history-service/**/*.test.ts';

const withMysql = {
  globalSetup: '<rootDir>/scripts/jest/start-mysql.js',
  globalTeardown: '<rootDir>/scripts/jest/stop-mysql.js',
};

/** For tests that run programs from their folders, or that kill a store while it writes. */
const onDisk = { globals: { ON_DISK: true } };

export default {
  rootDir,
  // This ends a test that hangs. It is far beyond what any takes, so a busy machine fails none.
  testTimeout: 180_000,
  // The tests wait for a third of their time, so it takes three of them to keep two cores busy.
  maxWorkers: Math.max(availableParallelism() - 1, 3),
  testSequencer: '<rootDir>/scripts/jest/sequencer.js',
  reporters: ['default', '<rootDir>/scripts/jest/closing-line.js'],
  projects: [
    project('services', ['{shared,word-service,game-service,cli,scripts}/**/*.test.ts']),
    project('history', [history], { globals: { DATABASE: 'sqlite' } }),
    project('frontend', ['frontend/**/*.test.{ts,tsx}']),
    project('api', ['e2e/api/**/*.test.ts']),
    project('processes', ['e2e/processes/**/*.test.ts']),
    project('mysql', [history, 'e2e/mysql/**/*.test.ts'], {
      globals: { DATABASE: 'mysql' },
      ...withMysql,
    }),
    project('redis', ['{shared,word-service,game-service,cli,e2e}/**/*.redis.test.ts']),
    project('faults', ['e2e/faults/**/*.test.ts'], onDisk),
    project('browser', ['e2e/browser/**/*.test.ts']),
    project('platforms', ['e2e/platforms/**/*.test.ts']),
    project('install', ['e2e/install/**/*.test.ts'], onDisk),
    project('compose', ['e2e/compose/**/*.test.ts'], { ...withMysql, ...onDisk }),
  ],
};
