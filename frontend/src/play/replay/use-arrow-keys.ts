import { useKeyDown } from '../../ui/use-key-down';

const steps: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Left and right, wherever the focus is, unless they mean something there already. */
export function useArrowKeys(onStep: (step: number) => void): void {
  useKeyDown((event) => {
    const step = steps[event.key];
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (step === undefined || isShortcut) return;
    event.preventDefault();
    onStep(step);
  });
}
