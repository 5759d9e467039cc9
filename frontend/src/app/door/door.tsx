import type { Audience } from '@reverse-hangman/shared/access';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useDoorFault } from '../../platform/api/door';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { useSite } from '../../platform/api/use-site';
import { CrashBarrier } from '../shell/crash';

const ClosedPage = lazy(() => import('./closed-page'));
const RefusalDialog = lazy(() => import('./refusal-dialog'));

/** A page with `own` is for a player, whom its address gives no code to become. */
const pages: [path: RegExp, audience: Audience, own?: true][] = [
  [/^\/games\/device-/, 'anybody'],
  [/^\/(games\/|.*\/screen$)/, 'visitors'],
  [/^\/(rooms|c|t)\/./, 'players'],
  [/^\/(send|invite|party|rooms|tournaments\/new|lists|lists\/.*\/homework)\/?$/, 'hosts'],
  [/^\/(statistics|leaderboard|players)\b/, 'readers'],
  [
    /^\/($|(i|daily|puzzles|ghost|hangman|hashi|challenges|invitations|inbox|my)\b)/,
    'players',
    true,
  ],
];

/** While the site takes no guests, one from before waits: for an account to take over, or to be back. */
function useFormerGuest(): void {
  const { session, waiting, lapsed, switchTo } = useConnection();
  const guests = useSite()?.guests;
  const player = usePlayer();
  useEffect(() => {
    if (guests === 'off' && player?.guest) {
      waiting.set(session.get());
      session.set(undefined);
    }
    if (guests && guests !== 'off' && !session.get() && !lapsed.get() && waiting.get())
      switchTo(undefined);
  }, [guests, player, session, waiting, lapsed, switchTo]);
}

/** Says why, in place of a page that the site would refuse this visitor. */
export function Door({ children }: { children: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  const isNobody = usePlayer() === undefined;
  // A guest's own tournaments are listed beside the public ones.
  const otherwise = isNobody && pathname === '/watch' ? 'browsers' : 'anybody';
  const [, audience = otherwise, own] = pages.find(([path]) => path.test(pathname)) ?? [];
  const fault = useDoorFault(own && isNobody ? 'hosts' : audience);
  const isClosed = useDoorFault('accounts') !== undefined;
  useFormerGuest();

  return (
    <>
      {fault ? <ClosedPage fault={fault} /> : children}
      {isClosed && (
        <CrashBarrier>
          <Suspense>
            <RefusalDialog />
          </Suspense>
        </CrashBarrier>
      )}
    </>
  );
}
