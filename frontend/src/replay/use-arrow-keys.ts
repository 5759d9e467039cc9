import { useEffect, useEffectEvent } from 'react';

const steps: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Left and right, wherever the focus is, unless they mean something there already. */
export function useArrowKeys(onStep: (step: number) => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const step = steps[event.key];
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const inField = event.target instanceof Element && event.target.matches('input, select');
    if (step === undefined || isShortcut || inField) return;
    event.preventDefault();
    onStep(step);
  });

  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
