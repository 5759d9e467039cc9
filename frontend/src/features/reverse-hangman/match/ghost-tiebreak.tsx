import { lazy, Suspense, type ComponentProps, type ReactNode } from 'react';
import { Loading } from '../../../ui/notices';

// Few matches come to a round of Ghost, so its code is fetched when one does.
const Spelling = lazy(async () => ({
  default: (await import('../../../ghost/spelling')).Spelling,
}));
const Lesson = lazy(async () => ({ default: (await import('../../../ghost/lesson')).BriefLesson }));

export function GhostTiebreak(props: ComponentProps<typeof Spelling>): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <Spelling {...props} />
    </Suspense>
  );
}

export function GhostLesson(props: ComponentProps<typeof Lesson>): ReactNode {
  return (
    <Suspense>
      <Lesson {...props} />
    </Suspense>
  );
}
