import { lazy, Suspense, type ComponentProps, type ReactNode } from 'react';
import { Loading } from '../../ui/notices';

const AfterBoard = lazy(() => import('./after-board'));

/** Its code is fetched only for a challenge's board. */
export function WayOn(props: ComponentProps<typeof AfterBoard>): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <AfterBoard {...props} />
    </Suspense>
  );
}
