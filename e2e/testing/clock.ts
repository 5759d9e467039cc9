/** The setting under which a server's clock is so far ahead of this machine's. */
export function clockAhead(ms) {
  const code = `
    const Real = Date;
    const now = () => Real.now() + ${ms};
    globalThis.Date = new Proxy(Real, {
      construct: (_, values, target) => Reflect.construct(Real, values.length ? values : [now()], target),
      get: (_, name) => (name === 'now' ? now : Real[name]),
    });`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}` };
}
