import { lazy, useState, type FunctionComponent, type ReactNode } from 'react';

interface Module<Props> {
  default: FunctionComponent<Props>;
}

type Preloadable<Props> = FunctionComponent<Props> & { preload: () => Promise<unknown> };

/** Like `lazy`, which suspends once even if the code has come. After `preload`, this does not. */
export function preloadable<Props extends object>(
  load: () => Promise<Module<Props>>,
): Preloadable<Props> {
  let best: FunctionComponent<Props> = lazy(load);

  function Loaded(props: Props): ReactNode {
    // Another component in its place would be mounted anew.
    const [Component] = useState(() => best);
    return <Component {...props} />;
  }

  return Object.assign(Loaded, { preload: async () => (best = (await load()).default) });
}
