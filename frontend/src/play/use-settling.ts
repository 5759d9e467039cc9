import { useEffect, useState } from 'react';

/** Longer than it takes to see that the screen has changed, and to stop a finger. */
const settlingMs = 600;
/** Who taps on and on is let through in the end. */
const mostProlonged = 2;

interface Settling {
  isSettling: boolean;
  /** For input that came too soon: the next of its run would be no more deliberate. */
  prolong: () => void;
}

/** Whether `moment` is so new that input is still meant for the one before. Undefined never is. */
export function useSettling(moment: string | undefined): Settling {
  const fresh = { moment, prolonged: 0, isSettling: moment !== undefined };
  const [wait, setWait] = useState(fresh);
  if (wait.moment !== moment) setWait(fresh);

  useEffect(() => {
    if (!wait.isSettling) return undefined;
    const timer = setTimeout(() => setWait({ ...wait, isSettling: false }), settlingMs);
    return () => clearTimeout(timer);
  }, [wait]);

  return {
    isSettling: wait.isSettling,
    prolong() {
      if (wait.isSettling && wait.prolonged < mostProlonged)
        setWait({ ...wait, prolonged: wait.prolonged + 1 });
    },
  };
}
