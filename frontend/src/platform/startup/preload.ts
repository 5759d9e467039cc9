/** Asks for a script, a style sheet or texts now, so that the site finds them at hand. */
export function preload(href: string): void {
  const how = href.endsWith('.js')
    ? { rel: 'modulepreload' }
    : { rel: 'preload', as: href.endsWith('.css') ? 'style' : 'fetch' };
  const link = document.createElement('link');
  document.head.append(Object.assign(link, how, { crossOrigin: 'anonymous', href }));
}
