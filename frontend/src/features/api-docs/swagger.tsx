import 'swagger-ui-dist/swagger-ui.css';
import './swagger.css';
import {
  useEffect,
  useRef,
  useState,
  type ComponentType,
  type createElement,
  type ReactNode,
} from 'react';
import startSwagger from 'swagger-ui-dist/swagger-ui-bundle';
import { useMediaQuery } from '../../platform/hooks';
import { theme } from '../../platform/preferences';
import { useStored } from '../../platform/storage/use-stored';

interface SwaggerUi {
  preauthorizeApiKey(scheme: string, token: string): void;
  authActions: { logout(schemes: string[]): void };
}

/** One of Immutable's maps, by the topic's name. */
interface Topics {
  keys(): Iterable<string>;
  filter(test: (routes: unknown, name: string) => boolean): Topics;
}

/** What a plug-in is given. */
interface SwaggerSystem {
  React: { createElement: typeof createElement; useEffect: typeof useEffect };
  getComponent: (name: string, withState: true) => ComponentType<{ specSelectors?: object }>;
  specSelectors: { version: () => string | undefined; taggedOperations: () => Topics };
}

// Swagger's own deep links go by <base>, and would lead to the home page. Ours are the name of a
// route or a topic, such as #move or #ranked-play.

/** Puts the route that is opened into the address. */
const linking = {
  statePlugins: {
    layout: {
      wrapActions: {
        show:
          (show: (part: unknown, isShown: boolean) => unknown) =>
          (part: string[], isShown: boolean) => {
            const [kind, , route] = part;
            if (isShown && kind === 'operations')
              history.replaceState(history.state, '', `${location.pathname}#${route}`);
            return show(part, isShown);
          },
      },
    },
  },
};

async function followLink(): Promise<void> {
  // The fonts change the height of all that is above it.
  await document.fonts.ready;
  const name = CSS.escape(location.hash.slice(1));
  const target =
    document.querySelector(`.opblock[id$="-${name}"]`) ??
    document.querySelector(`[data-tag="${name.replaceAll('-', ' ')}" i]`);
  target?.querySelector<HTMLElement>('.opblock-summary-control[aria-expanded=false]')?.click();
  target?.scrollIntoView();
}

/**
 * A list for each topic. Of one with 150 entries, Swagger draws only those in view, and then neither
 * a link nor the browser's search finds the others.
 */
function topicLists({ React, getComponent, specSelectors }: SwaggerSystem): ReactNode[] {
  const topics = specSelectors.taggedOperations();
  return Array.from(topics.keys(), (key) => {
    const taggedOperations = (): Topics => topics.filter((_routes, name) => name === key);
    return React.createElement(getComponent('operations', true), {
      key,
      specSelectors: { ...specSelectors, taggedOperations },
    });
  });
}

/** Swagger's own layout is that of a whole page, with a second <main>. */
const layout = (system: SwaggerSystem): object => ({
  components: {
    Embedded() {
      const { React, getComponent, specSelectors } = system;
      const isRead = specSelectors.version() !== undefined;
      React.useEffect(() => void (isRead && followLink()), [isRead]);
      const part = (key: string): ReactNode =>
        React.createElement(getComponent(key, true), { key });
      const drawn = isRead && [
        ...['SvgAssets', 'InfoContainer', 'AuthorizeBtnContainer'].map(part),
        ...topicLists(system),
        part('Models'),
      ];
      return React.createElement('div', { className: 'swagger-ui' }, drawn);
    },
  },
});

/** Swagger leaves these out of a keyboard's reach, or without a name. */
function mendAccess(root: HTMLElement): void {
  for (const code of root.querySelectorAll('pre:not([tabindex])'))
    code.setAttribute('tabindex', '0');
  for (const field of root.querySelectorAll('textarea')) field.ariaLabel = 'Request body';
  for (const row of root.querySelectorAll<HTMLElement>('[data-param-name]'))
    row.querySelector('select')?.setAttribute('aria-label', row.dataset.paramName ?? '');
  for (const fold of root.querySelectorAll('.json-schema-2020-12-accordion'))
    if (!fold.textContent) fold.ariaLabel = 'Schema';
}

function useDarkMode(): void {
  const prefersDark = useMediaQuery('(prefers-color-scheme: dark)');
  const isDark = (useStored(theme) ?? (prefersDark ? 'dark' : 'light')) === 'dark';
  useEffect(() => {
    const { classList } = document.documentElement;
    classList.toggle('dark-mode', isDark);
    return () => classList.remove('dark-mode');
  }, [isDark]);
}

/** Swagger UI, which draws with a React of its own. It is in English, as the document is. */
export function Swagger({ spec, token }: { spec: object; token?: string }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [ui, setUi] = useState<SwaggerUi>();
  useDarkMode();

  useEffect(() => {
    const root = document.createElement('div');
    frame.current?.append(root);
    const changes = new MutationObserver(() => mendAccess(root));
    changes.observe(root, { childList: true, subtree: true });
    const started = startSwagger({
      domNode: root,
      spec,
      plugins: [linking, layout],
      layout: 'Embedded',
      // Its colours for code are too dark to be read.
      syntaxHighlight: false,
      // Otherwise it sends the document's address to a validator on the web.
      validatorUrl: null,
      tryItOutEnabled: true,
      defaultModelsExpandDepth: 0,
      onComplete: () => setUi(started),
    }) as SwaggerUi;
    return () => {
      changes.disconnect();
      root.remove();
    };
  }, [spec]);

  useEffect(() => {
    if (!ui || !token) return;
    ui.preauthorizeApiKey('token', token);
    return () => ui.authActions.logout(['token']);
  }, [ui, token]);

  return <div ref={frame} lang="en" id="swagger" />;
}
