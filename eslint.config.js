import { existsSync, readdirSync } from 'node:fs';
import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const root = import.meta.dirname;
const services = ['word-service', 'game-service', 'history-service'];
const folders = ['shared', ...services, 'frontend', 'cli', 'e2e', 'bench', 'scripts'];
const tests = ['**/*.test.{ts,tsx}', '**/testing/**', 'e2e/**'];

const onlyImports = (target, allowed) => ({
  target,
  from: folders.filter((folder) => folder !== target && !allowed.includes(folder)),
  message: `${target} may import ${allowed.join(', ') || 'nothing of ours'}.`,
});

const workspaceZones = [
  onlyImports('shared', []),
  ...services.map((service) => onlyImports(service, ['shared'])),
  // Its build configuration, beside these, takes plug-ins from scripts.
  { ...onlyImports('frontend', ['shared']), target: 'frontend/src' },
  { ...onlyImports('frontend', ['shared', 'game-service']), target: 'frontend/worker' },
  {
    target: 'frontend/worker',
    from: 'game-service',
    except: ['./src/device/device.ts'],
    message: 'A browser runs the rules through the entry for a device alone.',
  },
  onlyImports('cli', ['shared', ...services]),
  ...services.map((service) => ({
    target: 'cli',
    from: service,
    except: ['./src/service.ts'],
    message: `cli may import the public entry of ${service} alone.`,
  })),
  { target: 'frontend', from: 'shared/src/node', message: 'That part of shared needs Node.' },
];

const foldersIn = (path) =>
  existsSync(`${root}/${path}`)
    ? readdirSync(`${root}/${path}`, { withFileTypes: true })
        .filter((entry) => entry.isDirectory())
        .map((entry) => entry.name)
    : [];

const website = 'frontend/src';

/** From the bottom up. */
const layers = ['platform', 'ui', 'play', 'games', 'features', 'app'].map(
  (name) => `${website}/${name}`,
);

const games = foldersIn(`${website}/games`);

const websiteZones = [
  ...layers.slice(0, -1).map((layer, index) => ({
    target: layer,
    from: layers.slice(index + 1),
    message: 'A layer imports only from those below it.',
  })),
  ...foldersIn(`${website}/features`).map((feature) => ({
    target: `${website}/features/${feature}`,
    from: `${website}/features`,
    except: [`./${feature}`],
    message: 'A feature never reaches into another.',
  })),
  {
    target: `${website}/features`,
    from: `${website}/games`,
    message: 'A feature knows a game by the manifest that the app lends it.',
  },
  ...games.map((game) => ({
    target: `${website}/games/${game}`,
    from: `${website}/games`,
    except: [`./${game}`, ...games.map((other) => `./${other}/tiebreak.ts`)],
    message: 'A game offers the others its tiebreak.ts, and nothing else.',
  })),
  {
    target: `${website}/app`,
    from: `${website}/games`,
    // The home page is the main game's.
    except: ['./reverse-hangman', ...games.map((game) => `./${game}/manifest.ts`)],
    message: 'A game offers the app its manifest.ts, and nothing else.',
  },
  {
    target: `${website}/ui`,
    from: ['games', 'contracts', 'letters'].map((folder) => `shared/src/${folder}`),
    message: 'ui knows nothing of games.',
  },
];

// The rules run in a browser too. They reach only what is in these folders, less shared/src/node.
const portable = ['game-service/src/games', 'shared/src'];

const portableZones = [
  {
    target: 'game-service/src/games',
    from: 'game-service/src',
    except: ['./games'],
    message: 'The rules know nothing of the server around them.',
  },
  {
    target: portable,
    from: 'shared/src/node',
    message: 'That part of shared needs Node.',
  },
];

const restrictedPaths = (...zones) => [
  'error',
  { basePath: root, zones: [...workspaceZones, ...websiteZones, ...zones] },
];

const registries = [
  'shared/src/games/{registry,traits}.ts',
  'game-service/src/games/registry.ts',
  'frontend/src/app/games.ts',
];

const tableOfGames = {
  selector: [
    'TSMappedType > TSTypeReference.constraint[typeName.name="GameKind"]',
    'TSTypeReference[typeName.name="Record"][typeArguments.params.0.typeName.name="GameKind"]',
  ].join(),
  message: 'A new game would have to be entered here. Make this a trait, or part of a manifest.',
};

const nameOfGame = {
  selector: `Literal[value=/^(${foldersIn('shared/src/games').join('|')})$/]`,
  message: 'The engine knows a game only by its definition.',
};

const readingOfClock = {
  selector: ':matches(NewExpression[arguments.length=0], CallExpression)[callee.name="Date"]',
  message: 'Time comes in as an argument.',
};

export default defineConfig(
  globalIgnores(['**/dist/', '**/generated/', '**/coverage/']),
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  typescript.configs.stylisticTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: root } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/resolver-next': [createTypeScriptImportResolver()],
      // Without this, the search for cycles would follow no import of a TypeScript file.
      'import-x/extensions': ['.ts', '.tsx', '.js'],
    },
    rules: {
      eqeqeq: 'error',
      'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
      'import-x/no-restricted-paths': restrictedPaths(),
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // Express types its requests as interfaces, which this rule takes for impostors.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      // The code has no enums, and looking for them through every type is a tenth of the linting.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: portable.map((folder) => `${folder}/**`),
    ignores: [...tests, 'shared/src/node/**'],
    rules: {
      'import-x/no-nodejs-modules': 'error',
      'import-x/no-restricted-paths': restrictedPaths(...portableZones),
    },
  },
  { files: ['frontend/src/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['game-service/src/games/**'],
    ignores: tests,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Time comes in as an argument.' },
        { object: 'Math', property: 'random', message: 'Chance comes in as an argument.' },
      ],
    },
  },
  {
    files: ['*/src/**'],
    ignores: [...tests, ...registries],
    rules: { 'no-restricted-syntax': ['error', tableOfGames] },
  },
  {
    files: ['game-service/src/**'],
    ignores: [...tests, 'game-service/src/games/*/**', ...registries],
    rules: { 'no-restricted-syntax': ['error', tableOfGames, nameOfGame] },
  },
  {
    files: ['game-service/src/games/*.ts'],
    ignores: [...tests, ...registries],
    rules: { 'no-restricted-syntax': ['error', tableOfGames, nameOfGame, readingOfClock] },
  },
  {
    files: ['game-service/src/games/*/**'],
    ignores: tests,
    rules: { 'no-restricted-syntax': ['error', tableOfGames, readingOfClock] },
  },
  // The website's tests start a real server, with what the other tests have for that.
  {
    files: ['frontend/src/testing/**', 'frontend/src/**/*.test.ts'],
    rules: { 'import-x/no-restricted-paths': 'off' },
  },
  {
    files: [...tests, '**/*.js', '**/*.config.ts'],
    extends: [typescript.configs.disableTypeChecked],
    rules: {
      'no-undef': 'off',
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/explicit-module-boundary-types': 'off',
    },
  },
);
