import { waitToRetry } from '@reverse-hangman/shared/client/retry';
import { Component, useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonRow } from '../../ui/button';
import { Alert, Loading, Problem } from '../../ui/notices';
import { Mascot, Page } from '../../ui/page';

interface CrashBarrierProps {
  /** Takes the children's place once they have thrown. Nothing does, without it. */
  fallback?: (error: unknown) => ReactNode;
  children: ReactNode;
}

interface CrashState {
  crash?: { error: unknown };
}

export class CrashBarrier extends Component<CrashBarrierProps, CrashState> {
  override state: CrashState = {};

  static getDerivedStateFromError(error: unknown): CrashState {
    return { crash: { error } };
  }

  override render(): ReactNode {
    const { crash } = this.state;
    return crash ? this.props.fallback?.(crash.error) : this.props.children;
  }
}

/** `fetching` and `unreachable` end in a reload. Only the player can end a `crash`. */
type Trouble = 'fetching' | 'unreachable' | 'crash';

/** Code that is missing so soon after a reload will not be brought by another. */
const reloadPauseMs = 20_000;

const failedImports = new Set<unknown>();
addEventListener('vite:preloadError', ({ payload }) => failedImports.add(payload));

const serverAnswers = (): Promise<boolean> =>
  fetch(document.baseURI, { method: 'HEAD', cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );

function hasJustReloaded(): boolean {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return arrival?.type === 'reload' && performance.now() < reloadPauseMs;
}

/**
 * Code goes missing when the network is down, or when an upgrade has renamed its file. A browser
 * remembers a failed import, so only a reload brings it, and that waits until the server answers.
 */
function useRecovery(error: unknown): Trouble {
  const [trouble, setTrouble] = useState<Trouble>(failedImports.has(error) ? 'fetching' : 'crash');

  useEffect(() => {
    if (!failedImports.has(error)) return undefined;
    const leaving = new AbortController();
    async function recover(failures: number): Promise<void> {
      const answers = await serverAnswers();
      if (leaving.signal.aborted) return;
      if (!answers) {
        setTrouble('unreachable');
        await waitToRetry(failures);
        await recover(failures + 1);
      } else if (failures === 0 && hasJustReloaded()) setTrouble('crash');
      else location.reload();
    }
    void recover(0);
    return () => leaving.abort();
  }, [error]);

  return trouble;
}

function Reload(): ReactNode {
  const { t } = useTranslation();
  return (
    <ButtonRow>
      <Button look="filled" onClick={() => location.reload()}>
        {t('crash.reload')}
      </Button>
    </ButtonRow>
  );
}

function Unreachable(): ReactNode {
  const { t } = useTranslation();
  return <Problem code="service-unavailable">{t('site.retrying')}</Problem>;
}

export function CrashPage({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation();
  const trouble = useRecovery(error);
  if (trouble === 'fetching') return <Loading />;
  return (
    <Page title={t(`${trouble}.title`)} intro={t(`${trouble}.text`)}>
      <Mascot mood="sorry" />
      {trouble === 'crash' ? <Reload /> : <Unreachable />}
    </Page>
  );
}

/** For a part of a page, whose rest goes on. */
export function CrashNotice({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation();
  const trouble = useRecovery(error);
  if (trouble === 'fetching') return <Loading />;
  if (trouble === 'unreachable') return <Unreachable />;
  return (
    <>
      <Alert text={t('crash.text')} />
      <Reload />
    </>
  );
}
