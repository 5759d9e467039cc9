// Leaves features that the site never uses out of its libraries, where tree shaking cannot tell.
import { parseAst } from 'vite';

/**
 * @typedef {object} Feature
 * @property {string} name
 * @property {string} library The package that holds it.
 * @property {RegExp} usedBy Source of ours that would need it.
 * @property {string[]} parts Top-level functions and classes that run only when it is used.
 */

/** @type {Feature[]} */
export const unusedFeatures = [
  {
    name: 'hydration',
    library: 'react-dom',
    usedBy: /\bhydrateRoot\b/,
    parts: [
      'canHydrateHydrationBoundary',
      'canHydrateInstance',
      'canHydrateTextInstance',
      'clearHydrationBoundary',
      'mountHostRootWithoutHydrating',
      'prepareToHydrateHostInstance',
      'retryActivityComponentWithoutHydrating',
      'retrySuspenseComponentWithoutHydrating',
      'throwOnHydrationMismatch',
      'updateDehydratedSuspenseComponent',
    ],
  },
  {
    name: 'view transitions',
    library: 'react-dom',
    usedBy: /<ViewTransition\b/,
    parts: [
      'applyViewTransitionToHostInstances',
      'createViewTransitionInstance',
      'flushAfterMutationEffects',
      'startViewTransition',
      'ViewTransitionPseudoElement',
    ],
  },
  {
    name: 'refs to fragments',
    library: 'react-dom',
    usedBy: /<Fragment\b[^>]*\bref=/,
    parts: [
      'FragmentInstance',
      'commitNewChildToFragmentInstance',
      'deleteChildFromFragmentInstance',
    ],
  },
  {
    name: 'style sheets and scripts as components',
    library: 'react-dom',
    usedBy: /\bprecedence=|<script\b/,
    parts: ['acquireResource', 'insertSuspendedStylesheets', 'suspendResource'],
  },
  {
    name: 'data routers',
    library: 'react-router',
    usedBy: /\b(RouterProvider|HydratedRouter|HistoryRouter)\b|\bprefetch=/,
    parts: [
      'AwaitErrorBoundary',
      'DefaultErrorComponent',
      'Form',
      'HistoryRouter',
      'PrefetchPageLinks',
      'RemixErrorBoundary',
      'RenderErrorBoundary',
      'ScrollRestoration',
      'useNavigateStable',
      'useViewTransitionState',
    ],
  },
];

/** @typedef {ReturnType<typeof parseAst>['body'][number]} Statement */

/**
 * @param {Statement} statement
 * @returns {string | undefined}
 */
function nameDeclaredBy(statement) {
  if (statement.type === 'FunctionDeclaration') return statement.id?.name;
  if (statement.type !== 'VariableDeclaration' || statement.declarations.length > 1) return;
  const id = statement.declarations[0]?.id;
  return id?.type === 'Identifier' ? id.name : undefined;
}

/**
 * Each part becomes a function that throws, and loses what was assigned to it or its prototype.
 * @param {string} code
 * @param {string[]} parts
 * @returns {{ code: string, found: string[] }}
 */
function withoutParts(code, parts) {
  /** @type {string[]} */
  const found = [];
  const statements = parseAst(code).body.map((statement) => {
    const text = code.slice(statement.start, statement.end);
    const name = nameDeclaredBy(statement);
    if (name !== undefined && parts.includes(name)) {
      found.push(name);
      return `function ${name}() { throw new Error('Left out of the build.'); }`;
    }
    return parts.includes(/^(\w+)\.[\w.]+ =\s/.exec(text)?.[1] ?? '') ? '' : text;
  });
  return { code: found.length > 0 ? statements.join('\n') : code, found };
}

/**
 * The build fails if the site starts to use a feature, or if a library no longer has a part.
 * @param {Feature[]} features
 * @returns {import('vite').Plugin}
 */
export function leaveOut(features) {
  const missing = new Set(features.flatMap(({ parts }) => parts));
  const advice = 'Mend the list in scripts/website/leave-out.js.';
  return {
    name: 'leave-out',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: /\.(m?js|tsx?)$/ },
      handler(code, id) {
        if (!id.includes('/node_modules/')) {
          const used = features.find(({ usedBy }) => usedBy.test(code));
          if (used) this.error(`${id} needs ${used.name}, which the build leaves out. ${advice}`);
          return;
        }
        const parts = features
          .filter(({ library }) => id.includes(`/node_modules/${library}/`))
          .flatMap((feature) => feature.parts)
          .filter((part) => code.includes(part));
        if (parts.length === 0) return;
        const slimmed = withoutParts(code, parts);
        for (const part of slimmed.found) missing.delete(part);
        return { code: slimmed.code, map: null };
      },
    },
    renderStart() {
      if (missing.size > 0) this.error(`No library has ${[...missing].join(', ')}. ${advice}`);
    },
  };
}
